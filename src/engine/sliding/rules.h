#pragma once

#include "engine/sliding/notation.h"
#include "engine/sliding/solver.h"

namespace baibian::sliding {

struct Rules {
    using Position = Board;
    using Move = Direction;
    using Solver = sliding::Solver;
    using Detail = SolutionOptimality;

    static constexpr std::string_view id = "sliding";

    static std::optional<Board> apply(Board board, Direction move)
    {
        if (board.isSolved() || !board.slide(move))
            return std::nullopt;
        return board;
    }
    static bool isFinished(const Board& board) { return board.isSolved(); }
    static bool haveSameBoard(const Board& a, const Board& b) { return a.size() == b.size(); }

    /// Writes the size before the tiles, so that a truncated code cannot be read as a smaller
    /// board.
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
