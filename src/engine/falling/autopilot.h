#pragma once

#include "engine/falling/controller.h"
#include "engine/falling/solver.h"

namespace baibian::falling {

/// The computer's fingers. It presses the same keys as a player, one at a time, and looks again
/// before each.
class Autopilot {
public:
    /// Call it before each tick, with the wishes for the present piece once they are known.
    void tick(Controller& controller, const Wishes& wishes);

private:
    int m_ticksToKey = 0;
};

} // namespace baibian::falling
