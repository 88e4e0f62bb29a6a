#pragma once

#include "engine/chips/board.h"
#include "engine/chips/chip_set.h"
#include "engine/core/budget.h"

#include <optional>

namespace baibian::chips {

/// Another, solvable board that differs in the fewest cells, by opening fixed ones and fixing open
/// ones. Among those it likes a picture that holds together. Nothing if the budget is spent first,
/// if the chips can't fit at all, or if far too many cells are open.
std::optional<Board> nearestSolvable(const Board& board, const ChipSet& chipSet, Budget& budget);

} // namespace baibian::chips
