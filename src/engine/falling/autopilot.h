#pragma once

#include "engine/falling/reachable_placements.h"
#include "engine/falling/solver.h"

namespace baibian::falling {

/// Plays falling blocks by pressing the same keys as a player, one at a time. It plans its route
/// again before each key.
class Autopilot {
public:
    /// Makes an autopilot that is slow enough to watch.
    Autopilot() = default;
    /// Makes an autopilot that takes this long for each piece.
    explicit Autopilot(std::chrono::milliseconds pieceTime) : m_pieceTime(pieceTime) {}

    /// Presses the next key when it is due. Call it before each tick of the game, with the best
    /// places for the current piece.
    void tick(InputController& controller, const RankedPlacements& ranking);

private:
    std::chrono::milliseconds keyTimeIn(const Position& position) const;
    std::optional<PlannedKeyPress> nextKey(const InputController& controller,
                                           const RankedPlacements& ranking) const;

    std::optional<std::chrono::milliseconds> m_pieceTime;
    int m_ticksToKey = 0;
    int m_ticksToDrop = 0;
    std::int64_t m_pieces = -1; // This tells when a new piece has appeared.
};

} // namespace baibian::falling
