#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

namespace baibian::sliding {

inline constexpr int minSide = 2;
inline constexpr int maxSide = 10;
inline constexpr int maxCells = maxSide * maxSide;

/// Tiles count from 1. Tile t belongs in cell t - 1, and the blank in the last cell.
using Tile = std::uint8_t;
inline constexpr Tile blankTile = 0;

/// Returns the tile that belongs in this cell.
constexpr Tile tileOf(int cell)
{
    return static_cast<Tile>(cell + 1);
}

/// The direction in which a tile moves into the blank.
enum class Direction : std::uint8_t { Up, Down, Left, Right };
inline constexpr std::array directions{Direction::Up, Direction::Down, Direction::Left,
                                       Direction::Right};

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

using Line = std::vector<Direction>;

/// Appends a move to the line, or removes the line's last move if this one would undo it.
inline void append(Line& line, Direction direction)
{
    if (!line.empty() && line.back() == opposite(direction))
        line.pop_back();
    else
        line.push_back(direction);
}

/// The size of a board, whose cells are numbered row by row from 0.
struct Size {
    int width = 4;
    int height = 4;

    int cells() const { return width * height; }
    int rowOf(int cell) const { return cell / width; }
    int columnOf(int cell) const { return cell % width; }
    bool isAllowed() const;
    int distance(int from, int to) const;
    /// Returns the cell whose tile would move into `blank` in that direction, or -1 at the edge.
    int source(int blank, Direction direction) const;

    auto operator<=>(const Size&) const = default;
};

/// A table of Size::source() for every cell and direction, for use in searches.
using NeighbourTable = std::vector<std::array<int, directions.size()>>;
NeighbourTable neighbourTableOf(Size size);

class Board {
public:
    /// Makes the solved board.
    explicit Board(Size size);
    /// `tiles` must contain each number from 0 to size.cells() - 1 exactly once.
    Board(Size size, std::vector<Tile> tiles);

    Size size() const { return m_size; }
    const std::vector<Tile>& tiles() const { return m_tiles; }
    int blank() const { return m_blank; }
    int cellOf(Tile tile) const;

    /// Whether the cell holds the tile that belongs there.
    bool isHome(int cell) const { return m_tiles[cell] == tileOf(cell); }
    bool isSolved() const { return distance() == 0; }
    bool isSolvable() const;
    /// Returns the sum of the tiles' Manhattan distances from home. No solution is shorter than
    /// that.
    int distance() const;

    /// Slides a tile into the blank. It returns false, and changes nothing, if no tile can move
    /// that way.
    bool slide(Direction direction);
    /// Returns the moves that push the tile in `cell`, and the tiles between, towards the blank.
    /// There are none unless the cell is in the blank's row or column.
    Line runFrom(int cell) const;

    bool operator==(const Board&) const = default;

private:
    Size m_size;
    std::vector<Tile> m_tiles;
    int m_blank;
};

} // namespace baibian::sliding
