#pragma once

#include "engine/falling/scoring.h"
#include "engine/falling/stack.h"

namespace baibian::falling {

/// All that one piece did, from its appearing to its locking.
struct Move {
    Piece piece;
    bool usedHold = false;
    Arrival arrival = Arrival::Moved;
    int softRows = 0;
    int hardRows = 0;

    bool operator==(const Move&) const = default;
};

/// A game between two pieces.
struct Position {
    Position(const Mode& ofMode, std::uint64_t fromSeed, int atLevel = 1);

    const RuleSet& rules() const { return mode->rules; }
    const Well& well() const { return stack.well(); }
    int level() const;
    /// How long a piece takes to fall one row, were there gravity.
    Time rowTime() const;
    /// From 0 for the one after the present piece.
    Kind next(int index) const;
    bool hasReachedGoal() const { return mode->goal && tally.rows >= *mode->goal; }
    bool isFinished() const { return hasToppedOut || hasReachedGoal(); }
    std::int64_t dropPointsOf(const Move& move) const;

    /// With the present piece put in the hold, and another in its place.
    Position afterHold() const;
    /// Nothing unless it is the right piece, at rest.
    std::optional<Position> after(const Move& move) const;

    const Mode* mode;
    std::uint64_t seed; ///< The order of the pieces follows from this alone.
    int startLevel;
    std::int64_t dealt = 0;
    Kind current = Kind::I;
    std::optional<Kind> held;
    Stack stack;
    Tally tally;
    bool hasToppedOut = false;
    Clear lastClear; ///< Only to be announced, and not saved.

private:
    void deal();
};

} // namespace baibian::falling
