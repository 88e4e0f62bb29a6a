#pragma once

#include "engine/chips/fitting.h"

namespace baibian::chips {

/// For a puzzle on a grid. A lower bound if the budget is spent.
std::uint64_t countTilingsOf(const Puzzle& puzzle, Counting counting, Budget& budget);

} // namespace baibian::chips
