#pragma once

#include "engine/falling/notation.h"
#include "engine/falling/solver.h"

namespace baibian::falling {

struct Rules {
    using Position = GameState;
    using Move = GameStep;
    using Solver = falling::Solver;
    using Detail = RankedPlacements;

    static constexpr std::string_view id = "falling";
    /// A save keeps the state of the falling piece under this JSON key.
    static constexpr auto saveDataKey = "inFlight";

    static std::optional<Position> apply(const Position& position, const Move& move)
    {
        return position.after(move);
    }
    static bool isFinished(const Position& position) { return position.isFinished(); }
    static bool haveSameBoard(const Position& a, const Position& b)
    {
        return a.mode().id == b.mode().id;
    }

    static std::string puzzleText(const Position& position) { return gameText(position); }
    static std::optional<Position> parsePuzzle(std::string_view text) { return parseGame(text); }
    static std::string moveText(const Move& move) { return falling::moveText(move); }
    static std::optional<Move> parseMove(std::string_view text) { return falling::parseMove(text); }
};

static_assert(GameRules<Rules>);

} // namespace baibian::falling
