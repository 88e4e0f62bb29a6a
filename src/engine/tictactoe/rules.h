#pragma once

#include "engine/core/text.h"
#include "engine/tictactoe/notation.h"
#include "engine/tictactoe/solver.h"

namespace baibian::tictactoe {

struct Rules {
    using Position = Board;
    using Move = int; ///< A move is the index of a cell.
    using Solver = tictactoe::Solver;
    using Detail = PositionAnalysis;

    static constexpr std::string_view id = "tictactoe";
    /// A save keeps the opponent under this JSON key.
    static constexpr auto saveDataKey = "opponent";

    static std::optional<Board> apply(Board board, int cell)
    {
        return board.play(cell) ? std::optional(std::move(board)) : std::nullopt;
    }
    static bool isFinished(const Board& board) { return board.isFinished(); }
    static bool haveSameBoard(const Board& a, const Board& b) { return a.variant() == b.variant(); }

    static std::string puzzleText(const Board& board) { return boardText(board); }
    static std::optional<Board> parsePuzzle(std::string_view text) { return parseBoard(text); }
    static std::string moveText(int cell) { return numberText(cell); }
    static std::optional<int> parseMove(std::string_view text)
    {
        return parseNumber<int>(std::string(text));
    }
};

static_assert(GameRules<Rules>);

} // namespace baibian::tictactoe
