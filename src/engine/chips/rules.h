#pragma once

#include "engine/chips/notation.h"
#include "engine/chips/position.h"
#include "engine/chips/solver.h"
#include "engine/core/game_rules.h"

namespace baibian::chips {

struct Rules {
    using Position = chips::Position;
    using Move = chips::Move;
    using Solver = chips::Solver;
    using Detail = ChipHint;

    static constexpr std::string_view id = "chips";
    /// Snapping may push a slightly misplaced chip into place, so a saved game may be solved before
    /// its last saved move.
    static constexpr bool mayFinishSooner = true;

    static std::optional<Position> apply(const Position& position, const Move& move)
    {
        return position.after(move);
    }
    static bool isFinished(const Position& position) { return position.isSolved(); }
    static bool haveSameBoard(const Position& a, const Position& b)
    {
        return puzzleText(a) == puzzleText(b);
    }

    static std::string puzzleText(const Position& position)
    {
        return chips::puzzleText(position.puzzle());
    }
    static std::optional<Position> parsePuzzle(std::string_view text)
    {
        const auto mat = parseMat(text);
        const auto puzzle = mat ? mat : chips::parsePuzzle(text);
        return puzzle ? std::optional(Position(*puzzle)) : std::nullopt;
    }
    static std::string moveText(const Move& move) { return chips::moveText(move); }
    static std::optional<Move> parseMove(std::string_view text) { return chips::parseMove(text); }
};

static_assert(GameRules<Rules>);

} // namespace baibian::chips
