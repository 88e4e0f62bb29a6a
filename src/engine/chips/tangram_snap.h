#pragma once

#include "engine/chips/fitting.h"
#include "engine/chips/region.h"

namespace baibian::chips {

/// The farthest that a chip is drawn, and so the farthest that it can lie off the place meant.
inline constexpr double nookReach = 0.32;

bool fitsIn(const Region& room, const Puzzle& puzzle, const Seat& seat);

/// As Fitting::land().
Seats landInFigure(const Puzzle& puzzle, const Seats& others, const Seat& seat);

} // namespace baibian::chips
