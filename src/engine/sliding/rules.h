#pragma once

#include "engine/sliding/notation.h"
#include "engine/sliding/solver.h"

namespace baibian::sliding {

struct Rules {
    using Position = Board;
    using Move = Direction;
    using Solver = sliding::Solver;
    using Detail = Quality;

    static constexpr std::string_view id = "sliding";

    static std::optional<Board> apply(Board board, Direction move)
    {
        if (board.isSolved() || !board.slide(move))
            return std::nullopt;
        return board;
    }
    static bool isFinished(const Board& board) { return board.isSolved(); }
    static bool haveSameBoard(const Board& a, const Board& b) { return a.size() == b.size(); }

    /// With its size first, or a code that was cut short might be a smaller board.
    static std::string puzzleText(const Board& board)
    {
        return sizeText(board.size()) + ':' + boardText(board, ',');
    }
    static std::optional<Board> parsePuzzle(std::string_view text)
    {
        const auto board = parseBoard(text.substr(text.find(':') + 1));
        if (!board || !board->isSolvable() || puzzleText(*board) != text)
            return std::nullopt;
        return *board;
    }
    static std::string moveText(Direction move) { return {letterOf(move)}; }
    static std::optional<Direction> parseMove(std::string_view text)
    {
        return parseDirection(text);
    }
};

static_assert(GameRules<Rules>);

} // namespace baibian::sliding
