#pragma once

#include "engine/falling/movement.h"
#include "engine/falling/position.h"

namespace baibian::falling {

/// The piece that is falling, with its gravity and lock timers. Each function takes the position in
/// which the piece is falling.
struct ActivePiece {
    /// Spawns the current piece, or with `usesHold` the piece that comes out of the hold.
    static ActivePiece begin(const Position& position, bool usesHold = false);

    const Piece& piece() const { return move.piece; }
    bool rests(const Position& position) const { return !shifted(position.well(), piece(), 0, -1); }
    /// Whether the piece has locked, after which nothing moves it.
    bool isLocked(const Position& position) const;

    /// shift(), turn(), halfTurn() and softDrop() return false if the piece did not move.
    bool shift(const Position& position, int right);
    bool turn(const Position& position, Turn turn);
    /// Makes two quarter turns in whichever direction has room for both. A half turn therefore
    /// reaches no place that the other keys cannot.
    bool halfTurn(const Position& position);
    bool softDrop(const Position& position);
    void hardDrop(const Position& position);
    /// Lets time pass for the piece. With `softRowTime`, it is soft-dropping and takes that long
    /// for each row.
    void wait(const Position& position, Time time, std::optional<Time> softRowTime = {});

    bool operator==(const ActivePiece&) const = default;

    Move move;
    int lowestRow = 0;
    /// This counts the resets of the lock delay since the piece reached its lowest row.
    int resets = 0;
    bool hasLanded = false; ///< It is true if the piece has landed since it reached its lowest row.
    Time falling{};         ///< This is how long the piece has been falling towards the next row.
    Time resting{};
    int steeringKeys = 0; ///< This counts the presses that were meant to shift or turn the piece.

private:
    bool isOutOfResets(const Position& position) const;
    void steerTo(const Position& position, const Piece& place, LastAction lastAction);
    bool fall(const Position& position);
    void arriveAt(const Piece& place, LastAction lastAction);
};

} // namespace baibian::falling
