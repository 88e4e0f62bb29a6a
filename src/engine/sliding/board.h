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

/// The way that a tile moves, into the blank.
enum class Direction : std::uint8_t { Up, Down, Left, Right };
inline constexpr std::array directions{Direction::Up, Direction::Down, Direction::Left,
                                       Direction::Right};

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

using Line = std::vector<Direction>;

/// Adds a move, or takes off the last one if this would undo it.
inline void append(Line& line, Direction direction)
{
    if (!line.empty() && line.back() == opposite(direction))
        line.pop_back();
    else
        line.push_back(direction);
}

/// Cells count row by row from 0.
struct Size {
    int width = 4;
    int height = 4;

    int cells() const { return width * height; }
    int rowOf(int cell) const { return cell / width; }
    int columnOf(int cell) const { return cell % width; }
    bool isAllowed() const;
    int distance(int from, int to) const;
    /// The cell whose tile would move into `blank` that way, or -1 at the edge.
    int source(int blank, Direction direction) const;

    auto operator<=>(const Size&) const = default;
};

/// Size::source() for every cell and direction, for searches.
using Sources = std::vector<std::array<int, directions.size()>>;
Sources sourcesOf(Size size);

class Board {
public:
    /// The goal.
    explicit Board(Size size);
    /// `tiles` has each of 0 to size.cells() - 1 once.
    Board(Size size, std::vector<Tile> tiles);

    Size size() const { return m_size; }
    const std::vector<Tile>& tiles() const { return m_tiles; }
    int blank() const { return m_blank; }
    int cellOf(Tile tile) const;

    bool isSolved() const { return distance() == 0; }
    bool isSolvable() const;
    /// How far the tiles are from their cells, in all. No solution is shorter.
    int distance() const;

    /// False, with nothing changed, if no tile can move that way.
    bool slide(Direction direction);
    /// The moves that push the tile in `cell`, and those before it, towards the blank. None unless
    /// it is in the blank's row or column.
    Line runFrom(int cell) const;

    bool operator==(const Board&) const = default;

private:
    Size m_size;
    std::vector<Tile> m_tiles;
    int m_blank;
};

} // namespace baibian::sliding
