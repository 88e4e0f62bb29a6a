#pragma once

#include "files/chips/book.h"

#include <chrono>
#include <stop_token>

// The engine's searches with a time limit, for workers.

namespace baibian::chips {

/// Solvable and Unsolvable are proved. After `patience` it is Undecided.
Fitness fitnessOf(const Puzzle& puzzle, std::chrono::milliseconds patience,
                  const std::stop_token& stop);

/// Nothing if ten seconds don't find one.
std::optional<Seats> solutionOf(const Puzzle& puzzle, const std::stop_token& stop);

struct Tally {
    std::uint64_t solutions = 0;
    bool isComplete = false; ///< Or else these were found in three seconds, and there may be more.
};

Tally tallyOf(const Puzzle& puzzle, const std::stop_token& stop);

} // namespace baibian::chips
