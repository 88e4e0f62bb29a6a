#include "engine/sliding/board.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <numeric>

namespace baibian::sliding {

bool Size::isAllowed() const
{
    return std::min(width, height) >= minSide && std::max(width, height) <= maxSide;
}

int Size::distance(int from, int to) const
{
    return std::abs(rowOf(from) - rowOf(to)) + std::abs(columnOf(from) - columnOf(to));
}

int Size::source(int blank, Direction direction) const
{
    switch (direction) {
    case Direction::Up:
        return rowOf(blank) + 1 < height ? blank + width : -1;
    case Direction::Down:
        return rowOf(blank) > 0 ? blank - width : -1;
    case Direction::Left:
        return columnOf(blank) + 1 < width ? blank + 1 : -1;
    case Direction::Right:
        return columnOf(blank) > 0 ? blank - 1 : -1;
    }
    return -1;
}

NeighbourTable neighbourTableOf(Size size)
{
    NeighbourTable sources(size.cells());
    for (int cell = 0; cell < size.cells(); ++cell) {
        for (const Direction direction : directions)
            sources[cell][static_cast<int>(direction)] = size.source(cell, direction);
    }
    return sources;
}

Board::Board(Size size) : m_size(size), m_tiles(size.cells()), m_blank(size.cells() - 1)
{
    std::iota(m_tiles.begin(), m_tiles.end() - 1, Tile{1});
}

Board::Board(Size size, std::vector<Tile> tiles)
    : m_size(size), m_tiles(std::move(tiles)), m_blank(cellOf(blankTile))
{
    assert(std::ranges::is_permutation(m_tiles, Board(size).tiles()));
}

int Board::cellOf(Tile tile) const
{
    return static_cast<int>(std::ranges::find(m_tiles, tile) - m_tiles.begin());
}

bool Board::isSolvable() const
{
    // Each move is one swap and one step of the blank, so a board is solvable when those two counts
    // have the same parity.
    const int last = m_size.cells() - 1;
    std::vector<Tile> tiles = m_tiles;
    int swaps = 0;
    for (int cell = 0; cell < last; ++cell) {
        for (; tiles[cell] != cell + 1; ++swaps)
            std::swap(tiles[cell], tiles[tiles[cell] == blankTile ? last : tiles[cell] - 1]);
    }
    return (swaps + m_size.distance(m_blank, last)) % 2 == 0;
}

int Board::distance() const
{
    int sum = 0;
    for (int cell = 0; cell < m_size.cells(); ++cell) {
        if (cell != m_blank)
            sum += m_size.distance(cell, m_tiles[cell] - 1);
    }
    return sum;
}

bool Board::slide(Direction direction)
{
    const int source = m_size.source(m_blank, direction);
    if (source < 0)
        return false;
    std::swap(m_tiles[m_blank], m_tiles[source]);
    m_blank = source;
    return true;
}

Line Board::runFrom(int cell) const
{
    for (const Direction direction : directions) {
        Line run;
        for (int at = m_size.source(m_blank, direction); at >= 0;
             at = m_size.source(at, direction)) {
            run.push_back(direction);
            if (at == cell)
                return run;
        }
    }
    return {};
}

} // namespace baibian::sliding
