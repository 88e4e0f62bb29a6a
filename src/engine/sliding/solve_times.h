#pragma once

#include "engine/sliding/board.h"

#include <chrono>
#include <optional>
#include <span>

namespace baibian::sliding {

using SolveTime = std::chrono::milliseconds;
/// This is the time of an abandoned solve, which solvers call DNF. It is worse than any other.
inline constexpr SolveTime didNotFinish = SolveTime::max();

struct BestAndCurrentAverage {
    SolveTime present; ///< This is the average of the latest solves.
    SolveTime best;
};

/// Returns the averages of `count` solves in a row, or std::nullopt if there are fewer. An average
/// drops the best and the worst twentieth, rounded up. It is a DNF if one is among the rest.
std::optional<BestAndCurrentAverage> averagesOf(std::span<const SolveTime> times, int count);

/// Returns for each row the index of the board from which that row and all above it stay solved.
/// The bottom two rows share one entry.
std::vector<std::size_t> whenRowsWereFinished(std::span<const Board> boards);

} // namespace baibian::sliding
