#pragma once

#include "engine/falling/input_controller.h"
#include "engine/falling/solver.h"

namespace baibian::falling {

/// Plays falling blocks by pressing the same keys as a player, one at a time. It plans its route
/// again before each key.
class Autopilot {
public:
    /// Presses the next key when it is due. Call it before each tick of the game, with the best
    /// places for the current piece.
    void tick(InputController& controller, const RankedPlacements& ranking);

private:
    int m_ticksToKey = 0;
};

} // namespace baibian::falling
