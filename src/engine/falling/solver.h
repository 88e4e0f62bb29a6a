#pragma once

#include "engine/core/game.h"
#include "engine/falling/position.h"

namespace baibian::falling {

/// Every resting place, the best first. Which of them a piece can still reach depends on how far it
/// has fallen, so that is left to routesOf().
struct Wishes {
    std::vector<Piece> ofPresentPiece;
    std::vector<Piece> afterHold;
    bool prefersHold = false;

    const std::vector<Piece>& of(const Move& move) const
    {
        return move.usedHold ? afterHold : ofPresentPiece;
    }
};

/// Judges each place by the well that it leaves after the best drop of the next piece.
class Solver {
public:
    /// The line is one move long.
    Advice<Move, Wishes> advise(const Position& position, Budget& budget);
};

} // namespace baibian::falling
