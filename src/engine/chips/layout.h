#pragma once

#include "engine/chips/pose.h"
#include "engine/chips/puzzle.h"

#include <vector>

namespace baibian::chips {

/// The width of the rim around a board's cells.
inline constexpr double boardRim = 0.26;

/// Where the chips wait, around the board.
struct Layout {
    std::vector<Pose> homes;
    Box table; ///< Holds the board, in its middle, and all homes. A view always shows all of it.
};

Layout layOut(const Puzzle& puzzle);

/// How to move `box` the least so that it lies in `view`.
Point shiftInto(const Box& box, const Box& view);

} // namespace baibian::chips
