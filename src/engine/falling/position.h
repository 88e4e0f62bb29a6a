#pragma once

#include "engine/falling/scoring.h"
#include "engine/falling/stack.h"

namespace baibian::falling {

/// Everything that one piece did between appearing and locking.
struct Move {
    Piece piece;
    bool usedHold = false;
    LastAction lastAction = LastAction::Moved;
    int softRows = 0;
    int hardRows = 0;

    bool operator==(const Move&) const = default;
};

/// The state of a game at the moment when a new piece appears.
struct Position {
    Position(const Mode& ofMode, std::uint64_t fromSeed, int atLevel = 1);

    const RuleSet& rules() const { return mode->rules; }
    const Well& well() const { return stack.well(); }
    int level() const;
    /// Returns how long a piece takes to fall one row at this level, even in a mode without
    /// gravity.
    Time rowTime() const;
    /// Returns an upcoming piece. Index 0 is the one after the current piece.
    PieceKind next(int index) const;
    bool hasReachedGoal() const { return mode->goal && stats.rows >= *mode->goal; }
    bool isFinished() const { return hasToppedOut || hasReachedGoal(); }
    std::int64_t dropPointsOf(const Move& move) const;

    /// Returns the position after the current piece is swapped into the hold.
    Position afterHold() const;
    /// Returns the position after the move, or std::nullopt unless it leaves the current piece
    /// resting in the well.
    std::optional<Position> after(const Move& move) const;

    const Mode* mode;
    std::uint64_t seed; ///< The seed alone decides the order of the pieces.
    int startLevel;
    std::int64_t dealt = 0;
    PieceKind current = PieceKind::I;
    std::optional<PieceKind> held;
    Stack stack;
    GameStats stats;
    bool hasToppedOut = false;
    ClearResult lastClear; ///< This is kept only for the on-screen message, and is not saved.

private:
    void deal();
};

} // namespace baibian::falling
