#pragma once

#include "engine/falling/rule_set.h"
#include "engine/falling/well.h"

namespace baibian::falling {

/// How a piece came to its place, as far as a T-spin cares.
enum class Arrival { Moved, Turned, TurnedWithLastKick };
enum class Spin { None, Mini, Full };

/// For a piece that is about to lock.
Spin spinOf(const Well& well, const Piece& piece, Arrival arrival);

/// What one locked piece achieved.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    bool isPerfect = false; ///< It left the well empty.
    bool isBackToBack = false;
    std::int64_t combo = 0; ///< 1 for the second clearing piece in a row.
    std::int64_t points = 0;
};

/// The running account of a game.
struct Tally {
    std::int64_t score = 0;
    std::int64_t rows = 0;
    std::int64_t pieces = 0;
    std::int64_t quads = 0;
    std::int64_t spins = 0;
    std::int64_t longestCombo = 0;
    std::int64_t clearsInARow = 0;
    bool lastClearWasDifficult = false;

    /// Takes the rows, the spin and whether it was perfect, and returns them with the rest.
    Clear add(Clear clear, const Scoring& scoring, int level);
};

} // namespace baibian::falling
