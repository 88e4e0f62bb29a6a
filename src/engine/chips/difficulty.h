#pragma once

#include "engine/chips/generator.h"
#include "engine/core/search_budget.h"

namespace baibian::chips {

/// Rates any level from Easy to Expert, or returns std::nullopt if the budget runs out.
///
/// A grid that forced steps fill is rated by their effort, and any other by its solutions. A
/// tangram is rated by the length of the chips' edges that its outline hides.
std::optional<Grade> difficultyOf(const Puzzle& puzzle, SearchBudget& budget);

} // namespace baibian::chips
