#pragma once

#include "engine/chips/pose.h"
#include "engine/chips/puzzle.h"

#include <vector>

namespace baibian::chips {

/// The width of the rim around a board's cells.
inline constexpr double boardRim = 0.26;

/// The starting places of the chips around the board.
struct TableLayout {
    std::vector<Pose> homes;
    /// This box holds the board in its middle and all the chips. A view always shows all of it.
    Box table;
};

TableLayout layOut(const Puzzle& puzzle);

/// Returns the smallest shift that moves `box` inside `view`.
Point shiftInto(const Box& box, const Box& view);

} // namespace baibian::chips
