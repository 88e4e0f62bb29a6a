#pragma once

#include "engine/chips/placement_rules.h"

namespace baibian::chips {

/// Returns one solution, sorted by chip, or std::nullopt if there is none or the budget runs out.
std::optional<PlacedChips> findSolution(const Puzzle& puzzle, SearchBudget& budget);
/// Counts the solutions, treating chips of one kind as interchangeable. If the budget runs out, the
/// result is a lower bound.
std::uint64_t countSolutions(const Puzzle& puzzle, Counting counting, SearchBudget& budget);

/// Whether two placed chips cover the same area, even if they are different chips of one kind or
/// differently turned.
bool coverTheSame(const Puzzle& puzzle, const PlacedChip& a, const PlacedChip& b);
bool areTheSameSolution(const Puzzle& puzzle, const PlacedChips& a, const PlacedChips& b);

/// Returns the pose that covers the same area as `placedChip` and needs the least turning and
/// flipping from `from`.
Pose easiestPose(const Puzzle& puzzle, const PlacedChip& placedChip, const Pose& from);

} // namespace baibian::chips
