#pragma once

#include "engine/falling/stack.h"
#include "engine/falling/task.h"

namespace baibian::falling {

inline constexpr int longestQueue = 1000;
inline constexpr int mostKeysCounted = 999; ///< One piece is charged at most this many keys.

/// Everything that one piece did between appearing and locking.
struct Move {
    Piece piece;
    bool usedHold = false;
    LastAction lastAction = LastAction::Moved;
    int softRows = 0;
    int hardRows = 0;
    int keys = 0;
    bool isFinesseFault = false; ///< The piece took more keys to steer than it needed.

    bool operator==(const Move&) const = default;
};

/// The state of one well at the moment when a new piece appears.
struct Position {
    Position(const Mode& ofMode, std::uint64_t fromSeed, int atLevel = 1);

    const RuleSet& rules() const { return mode->rules; }
    const Well& well() const { return stack.well(); }
    int level() const;
    /// Returns how long a piece takes to fall one row at this level, even in a mode without
    /// gravity.
    Time rowTime() const;
    /// Lists the pieces after the current one. There are fewer than `count` at the end of a puzzle.
    std::vector<PieceKind> upcoming(int count) const;
    /// Whether the rules have a hold, and there is a piece to take the current one's place.
    bool canHold() const;
    bool hasReachedGoal() const { return isTaskDone || (mode->goal && stats.rows >= *mode->goal); }
    bool isFinished() const { return hasToppedOut || isOutOfPieces || hasReachedGoal(); }
    int waitingRows() const;
    /// Whether the stack is near the top, or will be once the waiting rows have risen.
    bool isInDanger() const { return well().height() + waitingRows() >= visibleRows - 4; }
    /// Counts the grey rows that a game of Dig still has to clear.
    int garbageLeft() const;

    /// Makes the first of these pieces the current one, and lets the others follow it.
    void setPieces(std::span<const PieceKind> pieces);
    /// Makes the next piece the current one.
    void deal();
    /// Pushes the stack up by grey rows that share one hole.
    void raiseGarbage(int rows);
    /// Raises the garbage of a game of Dig, until the well has ten grey rows or all have risen.
    void refillGarbage();
    /// Adds an opponent's attack to the waiting ones.
    void receiveAttack(int rows);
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
    /// These pieces come before those of the seed. A puzzle has no others.
    std::vector<PieceKind> queue;
    std::optional<Task> task;
    bool isTaskDone = false; ///< In Ultra, it is true once the time is up.
    bool isOutOfPieces = false;
    std::vector<int> waitingAttacks; ///< Each is a number of rows, and the oldest comes first.
    int holesDrawn = 0;              ///< The seed and this count decide the next garbage hole.
    ClearResult lastClear; ///< This is kept only for the on-screen message, and is not saved.

private:
    PieceKind drawn(std::int64_t draw) const;
    /// Cancels waiting rows with the last clear's attack, or lets them rise if it cleared nothing.
    void exchangeGarbage();
};

} // namespace baibian::falling
