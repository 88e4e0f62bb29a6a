#pragma once

#include "engine/falling/movement.h"
#include "engine/falling/position.h"

namespace baibian::falling {

/// A piece on its way down: the move so far, and the timers of falling and locking. Every function
/// takes the position that it flies in.
struct Flight {
    /// The present piece, or the one that comes out of the hold, as it appears.
    static Flight begin(const Position& position, bool usesHold = false);

    const Piece& piece() const { return move.piece; }
    bool rests(const Position& position) const { return !shifted(position.well(), piece(), 0, -1); }
    /// Once it is, nothing moves it any more.
    bool isLocked(const Position& position) const;

    /// All three are false if nothing moved.
    bool shift(const Position& position, int right);
    bool turn(const Position& position, Turn turn);
    bool softDrop(const Position& position);
    void hardDrop(const Position& position);
    /// Lets time pass. With a `softRowTime` the piece is being pushed down at that pace.
    void wait(const Position& position, Time time, std::optional<Time> softRowTime = {});

    bool operator==(const Flight&) const = default;

    Move move;
    int lowestRow = 0;
    int resets = 0;         ///< Of the lock delay, since it reached that row.
    bool hasLanded = false; ///< Since then, too.
    Time falling{};         ///< Towards the next row.
    Time resting{};

private:
    bool isOutOfResets(const Position& position) const;
    void steerTo(const Position& position, const Piece& place, Arrival arrival);
    bool fall(const Position& position);
    void arriveAt(const Piece& place, Arrival arrival);
};

} // namespace baibian::falling
