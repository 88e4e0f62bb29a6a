#pragma once

#include "engine/core/game_rules.h"
#include "engine/falling/game_state.h"

namespace baibian::falling {

/// Every resting place for the piece, with the best first. reachablePlacements() tells which of
/// them the falling piece can still reach.
struct RankedPlacements {
    std::vector<Piece> ofPresentPiece;
    std::vector<Piece> afterHold;
    bool prefersHold = false;
    /// If this is set, there is no ranking, because only this move will do, with its spin.
    std::optional<Move> exactMove;

    bool isEmpty() const { return ofPresentPiece.empty() && !exactMove; }

    const std::vector<Piece>& of(const Move& move) const
    {
        return move.usedHold ? afterHold : ofPresentPiece;
    }
};

/// Ranks the places for the current piece, by the well that each leaves after the best drop of the
/// next piece. For a puzzle it searches for a whole solution instead.
class Solver {
public:
    /// Recommends one move, and ranks all the others.
    SolverAdvice<GameStep, RankedPlacements> advise(const GameState& state, SearchBudget& budget);
};

} // namespace baibian::falling
