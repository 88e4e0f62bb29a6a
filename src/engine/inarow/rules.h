#pragma once

#include "engine/core/text.h"
#include "engine/inarow/notation.h"
#include "engine/inarow/solver.h"

namespace baibian::inarow {

/// The rules of all games in which marks are put in a row. Each game gives its session its own id.
struct Rules {
    using Position = Board;
    /// A move is the index of a cell, `resignation`, or the moveOf() a choice in Swap2.
    using Move = int;
    using Solver = inarow::Solver;
    using Detail = PositionAnalysis;

    static constexpr std::string_view id = "inarow";
    /// A save keeps the opponent under this JSON key.
    static constexpr auto saveDataKey = "opponent";

    static constexpr Move resignation = -1;
    static constexpr Move moveOf(Swap2::Choice choice) { return -2 - static_cast<int>(choice); }

    static std::optional<Board> apply(Board board, Move move)
    {
        bool isLegal = move == resignation ? board.resign() : board.play(move);
        if (move < resignation && move >= moveOf(Swap2::Choice::LayTwoMore))
            isLegal = board.opening().choose(static_cast<Swap2::Choice>(-2 - move));
        return isLegal ? std::optional(std::move(board)) : std::nullopt;
    }
    static bool isFinished(const Board& board) { return board.isFinished(); }
    static bool haveSameBoard(const Board& a, const Board& b) { return a.variant() == b.variant(); }

    static std::string puzzleText(const Board& board) { return boardText(board); }
    static std::optional<Board> parsePuzzle(std::string_view text) { return parseBoard(text); }
    static std::string moveText(Move move) { return numberText(move); }
    static std::optional<Move> parseMove(std::string_view text)
    {
        return parseNumber<Move>(std::string(text));
    }
};

static_assert(GameRules<Rules>);

} // namespace baibian::inarow
