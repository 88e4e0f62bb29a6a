#pragma once

#include "engine/inarow/board.h"

#include <string>

namespace baibian::gomoku {

using namespace inarow;

inline constexpr int smallestSide = 5;

constexpr BoardVariant gomokuVariant(int side, Rule rule = Rule::Freestyle)
{
    return {side, side, usualGomoku.winLength, rule};
}

constexpr bool isGomoku(const BoardVariant& variant)
{
    return variant == gomokuVariant(variant.width, variant.rule);
}

/// Returns a point's name, such as "h8": its column from the left, and its row from the bottom.
inline std::string pointName(int cell, int side)
{
    return static_cast<char>('a' + cell % side) + std::to_string(side - cell / side);
}

/// A game as a start, which may have stones set up, and the moves that followed. They may
/// include forbidden points, since records of renju do.
struct GameRecord {
    Board start{usualGomoku};
    std::vector<int> moves;
    bool endsInResignation = false; ///< The player to move at the end has given up.

    int side() const { return start.variant().width; }

    Board positionAfter(std::size_t moveCount) const
    {
        Board board = start;
        for (std::size_t index = 0; index < moveCount; ++index)
            board.playUnchecked(moves[index]);
        return board;
    }
    Board end() const { return positionAfter(moves.size()); }
    bool isLegal(std::size_t index) const { return positionAfter(index).canPlay(moves[index]); }
    /// Returns who has won: by five in a row, by the other's resignation, or by Black ending on a
    /// forbidden point.
    std::optional<Mark> winner() const
    {
        if (endsInResignation)
            return otherThan(moverOf(moves.size()));
        return moves.empty() || isLegal(moves.size() - 1) ? end().winner() : Mark::O;
    }
    /// Returns who makes the move with this index.
    Mark moverOf(std::size_t index) const
    {
        return index % 2 == 0 ? start.turn() : otherThan(start.turn());
    }
};

} // namespace baibian::gomoku
