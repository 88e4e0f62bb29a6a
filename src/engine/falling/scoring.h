#pragma once

#include "engine/falling/rule_set.h"
#include "engine/falling/well.h"

namespace baibian::falling {

/// The last thing that moved a piece, which decides whether it is a T-spin.
enum class LastAction { Moved, Turned, TurnedWithLastKick };
enum class Spin { None, Mini, Full };

/// Returns the kind of T-spin that the piece makes if it locks where it is.
Spin spinOf(const Well& well, const Piece& piece, LastAction lastAction);

/// What one locked piece achieved.
struct ClearResult {
    int rows = 0;
    Spin spin = Spin::None;
    bool isPerfect = false; ///< A perfect clear leaves the well empty.
    bool isBackToBack = false;
    std::int64_t combo = 0; ///< The combo is 1 for the second piece in a row that clears something.
    std::int64_t points = 0;
    int rowsSent = 0; ///< These rows go to the opponent. Those that were cancelled do not count.
};

/// Returns how many garbage rows the clear is worth in Versus.
int attackOf(const ClearResult& clear);

/// What the next clear builds on: a combo, and a chain of difficult clears.
struct ClearStreak {
    std::int64_t clearsInARow = 0;
    bool lastClearWasDifficult = false;

    /// Adds a locked piece, and returns `clear` with its combo and back-to-back flag filled in.
    ClearResult add(ClearResult clear);
};

/// The score and the counters of a game so far.
struct GameStats {
    std::int64_t score = 0;
    std::int64_t rows = 0;
    std::int64_t pieces = 0;
    std::int64_t quads = 0;
    std::int64_t spins = 0;
    std::int64_t longestCombo = 0;
    ClearStreak streak;
    std::int64_t keys = 0;
    std::int64_t finesseFaults = 0;
    std::int64_t rowsSent = 0;

    /// Adds a locked piece to the totals, and returns `clear` with its combo, back-to-back flag and
    /// points filled in.
    ClearResult add(ClearResult clear, const Scoring& scoring, int level);
};

} // namespace baibian::falling
