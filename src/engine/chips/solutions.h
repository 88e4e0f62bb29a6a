#pragma once

#include "engine/chips/fitting.h"

namespace baibian::chips {

/// In the order of the chips. Nothing if there is none, or if the budget is spent first.
std::optional<Seats> findSolution(const Puzzle& puzzle, Budget& budget);
/// A lower bound if the budget is spent. Chips of one kind are interchangeable.
std::uint64_t countSolutions(const Puzzle& puzzle, Counting counting, Budget& budget);

/// Whatever the chips are called, and however a symmetric one is turned.
bool coverTheSame(const Puzzle& puzzle, const Seat& a, const Seat& b);
bool areTheSameSolution(const Puzzle& puzzle, const Seats& a, const Seats& b);

/// The pose that covers the same as `seat` with the least turning and flipping from `from`.
Pose easiestPose(const Puzzle& puzzle, const Seat& seat, const Pose& from);

} // namespace baibian::chips
