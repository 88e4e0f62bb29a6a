#pragma once

#include "engine/core/game_rules.h"
#include "engine/falling/position.h"

namespace baibian::falling {

/// Every resting place for the piece, with the best first. reachablePlacements() tells which of
/// them the falling piece can still reach.
struct RankedPlacements {
    std::vector<Piece> ofPresentPiece;
    std::vector<Piece> afterHold;
    bool prefersHold = false;

    const std::vector<Piece>& of(const Move& move) const
    {
        return move.usedHold ? afterHold : ofPresentPiece;
    }
};

/// Ranks the places for the current piece, by the well that each leaves after the best drop of the
/// next piece.
class Solver {
public:
    /// Recommends one move, and ranks all the others.
    SolverAdvice<Move, RankedPlacements> advise(const Position& position, SearchBudget& budget);
};

} // namespace baibian::falling
