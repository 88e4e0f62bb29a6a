#pragma once

#include "engine/chips/placement_rules.h"

namespace baibian::chips {

/// Counts the solutions of a grid puzzle. If the budget runs out, the result is a lower bound.
std::uint64_t countTilingsOf(const Puzzle& puzzle, Counting counting, SearchBudget& budget);

} // namespace baibian::chips
