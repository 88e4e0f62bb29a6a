#pragma once

#include "engine/chips/board.h"
#include "engine/chips/chip_set.h"
#include "engine/core/search_budget.h"

#include <optional>

namespace baibian::chips {

/// Returns the solvable board that differs from `board` in the fewest cells, preferring one whose
/// fixed cells stay joined. It returns std::nullopt if the budget runs out, if the chips cannot fit
/// at all, or if far too many cells are open.
std::optional<Board> nearestSolvable(const Board& board, const ChipSet& chipSet,
                                     SearchBudget& budget);

} // namespace baibian::chips
