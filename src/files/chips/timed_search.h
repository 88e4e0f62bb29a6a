#pragma once

#include "files/chips/draft_pack.h"

#include <chrono>
#include <stop_token>

// These functions run the Chips solver with a time limit, and are meant for worker threads.

namespace baibian::chips {

/// Tells whether the puzzle is solvable, or returns Undecided if `timeLimit` runs out first.
LevelStatus statusOf(const Puzzle& puzzle, std::chrono::milliseconds timeLimit,
                     const std::stop_token& stop);

/// Returns a solution, or std::nullopt if none is found in ten seconds.
std::optional<PlacedChips> solutionOf(const Puzzle& puzzle, const std::stop_token& stop);

/// Converts levels to drafts. A tangram stores only its outline, so the solver lays out its chips,
/// which stay hidden.
QList<DraftLevel> draftsOf(const std::vector<Level>& levels, const std::stop_token& stop);

struct SolutionCount {
    std::uint64_t solutions = 0;
    /// It is false if counting stopped after three seconds, so that there may be more.
    bool isComplete = false;
};

SolutionCount countWithTimeLimit(const Puzzle& puzzle, const std::stop_token& stop);

} // namespace baibian::chips
