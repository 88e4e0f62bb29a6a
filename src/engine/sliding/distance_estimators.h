#pragma once

#include "engine/sliding/board.h"

#include <algorithm>
#include <cstdlib>
#include <span>

// An estimator guesses how far a board is from the goal, and gives 0 only at the goal. score()
// judges a whole board, and change() tells what moving one tile adds to that.
namespace baibian::sliding {

/// The estimator for boards that are about as wide as they are high.
class DistanceEstimator {
public:
    explicit DistanceEstimator(Size size) : m_size(size), m_costs(size.cells() * size.cells())
    {
        // A tile costs the square of its straight distance from home. Far tiles must weigh more, or
        // they would be left for last, when fetching them undoes finished work. The last step home
        // counts a little less, so that a tile makes way more readily.
        for (int cell = 0; cell < size.cells(); ++cell) {
            m_places.push_back({size.rowOf(cell), size.columnOf(cell)});
            for (int tile = 1; tile < size.cells(); ++tile) {
                const int down = size.rowOf(cell) - size.rowOf(tile - 1);
                const int right = size.columnOf(cell) - size.columnOf(tile - 1);
                m_costs[tile * size.cells() + cell] =
                    std::max(0, unit * (down * down + right * right) - 1);
            }
        }
    }

    int score(std::span<const Tile> tiles) const
    {
        int doubledScore = 0; // Each conflict is counted for both of its tiles.
        for (int cell = 0; cell < m_size.cells(); ++cell) {
            if (tiles[cell] != blankTile) {
                doubledScore += 2 * cost(tiles[cell], cell)
                                + conflicts(tiles, tiles[cell], cell, alongRow)
                                + conflicts(tiles, tiles[cell], cell, alongColumn);
            }
        }
        return doubledScore / 2;
    }

    int change(std::span<const Tile> tiles, int from, int to) const
    {
        // Only conflicts across the move can change, since the tile keeps its order in the line
        // that it moves along.
        const Tile tile = tiles[from];
        const int axis =
            m_places[from][alongRow] == m_places[to][alongRow] ? alongColumn : alongRow;
        return cost(tile, to) - cost(tile, from) + conflicts(tiles, tile, to, axis)
               - conflicts(tiles, tile, from, axis);
    }

private:
    static constexpr int unit = 4;
    static constexpr int conflictCost = 4 * unit;
    static constexpr int alongRow = 0;
    static constexpr int alongColumn = 1;

    int cost(Tile tile, int cell) const { return m_costs[tile * m_size.cells() + cell]; }

    // Returns the cost of linear conflicts: tiles that are in their home row or column in the wrong
    // order, and so must pass each other.
    int conflicts(std::span<const Tile> tiles, Tile tile, int cell, int axis) const
    {
        const int line = m_places[cell][axis];
        if (m_places[tile - 1][axis] != line)
            return 0;
        const int step = axis == alongRow ? 1 : m_size.width;
        const int first = axis == alongRow ? line * m_size.width : line;
        const int end = axis == alongRow ? first + m_size.width : m_size.cells();
        int count = 0;
        for (int at = first; at < end; at += step) {
            const Tile other = tiles[at];
            if (other != blankTile && m_places[other - 1][axis] == line
                && (other < tile) != (at < cell))
                ++count;
        }
        return count * conflictCost;
    }

    Size m_size;
    std::vector<int> m_costs;
    std::vector<std::array<int, 2>> m_places; // This holds the row and the column of each cell.
};

/// The estimator for long, thin boards, which it sees as a few lanes. Tiles can pass each other
/// only by changing lanes, so any two in one lane that are in the wrong order cost extra. A tile
/// also weighs more the farther its home is from the blank's, so that the far end is finished first
/// and the blank need not travel back there.
class ThinBoardEstimator {
public:
    static bool suits(Size size)
    {
        return std::min(size.width, size.height) <= 3 && std::abs(size.width - size.height) >= 3;
    }

    explicit ThinBoardEstimator(Size size)
        : m_length(std::max(size.width, size.height)), m_lanes(std::min(size.width, size.height))
    {
        const bool isWide = size.width > size.height;
        m_stepAlong = isWide ? 1 : size.width;
        m_stepAcross = isWide ? size.width : 1;
        for (int cell = 0; cell < size.cells(); ++cell) {
            const int along = isWide ? size.columnOf(cell) : size.rowOf(cell);
            m_places.push_back({along, isWide ? size.rowOf(cell) : size.columnOf(cell),
                                4 + 8 * (m_length - 1 - along) / m_length});
        }
    }

    int score(std::span<const Tile> tiles) const
    {
        int doubledScore = 0; // Each conflict is counted for both of its tiles.
        for (int cell = 0; cell < std::ssize(tiles); ++cell) {
            if (const Tile tile = tiles[cell]; tile != blankTile)
                doubledScore += 2 * cost(tile, cell) + inLane(tiles, tile, cell)
                                + acrossLanes(tiles, tile, cell);
        }
        return doubledScore / 2;
    }

    int change(std::span<const Tile> tiles, int from, int to) const
    {
        const Tile tile = tiles[from];
        const bool changesLane = m_places[from].lane != m_places[to].lane;
        return cost(tile, to) - cost(tile, from)
               + (changesLane ? inLane(tiles, tile, to) - inLane(tiles, tile, from)
                              : acrossLanes(tiles, tile, to) - acrossLanes(tiles, tile, from));
    }

private:
    struct Place {
        int along;
        int lane;
        int weight; ///< This is the weight of the tile whose home the place is.
    };

    // These costs, the weights and the factors in cost() gave the shortest lines in trials on 10×2,
    // 2×10 and 10×3.
    static constexpr int conflictCost = 16;
    static constexpr int passingCost = 6;

    int cost(Tile tile, int cell) const
    {
        const Place& home = m_places[tile - 1];
        const int along = std::abs(home.along - m_places[cell].along);
        const int across = home.lane - m_places[cell].lane;
        return home.weight * (along * along + 6 * along + 6 * across * across);
    }

    // Returns the cost of the tiles in the cell's lane that the tile has yet to pass.
    int inLane(std::span<const Tile> tiles, Tile tile, int cell) const
    {
        const Place& home = m_places[tile - 1];
        const Place& here = m_places[cell];
        int sum = 0;
        for (int along = 0; along < m_length; ++along) {
            const Tile other = tiles[here.lane * m_stepAcross + along * m_stepAlong];
            if (other == blankTile)
                continue;
            const Place& otherHome = m_places[other - 1];
            const bool areBothInHomeLane = home.lane == here.lane && otherHome.lane == here.lane;
            if ((otherHome.along - home.along) * (along - here.along) < 0)
                sum += std::max(home.weight, otherHome.weight)
                       * (areBothInHomeLane ? conflictCost : passingCost);
        }
        return sum;
    }

    // Returns the cost of the linear conflicts across the short side of the board.
    int acrossLanes(std::span<const Tile> tiles, Tile tile, int cell) const
    {
        const Place& home = m_places[tile - 1];
        const Place& here = m_places[cell];
        int sum = 0;
        for (int lane = 0; lane < m_lanes && home.along == here.along; ++lane) {
            const Tile other = tiles[lane * m_stepAcross + here.along * m_stepAlong];
            if (other != blankTile && m_places[other - 1].along == here.along
                && (m_places[other - 1].lane - home.lane) * (lane - here.lane) < 0)
                sum += home.weight * conflictCost;
        }
        return sum;
    }

    int m_length;
    int m_lanes;
    int m_stepAlong = 0;
    int m_stepAcross = 0;
    std::vector<Place> m_places;
};

} // namespace baibian::sliding
