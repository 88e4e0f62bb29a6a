#pragma once

#include "engine/chips/board_draft.h"

// These functions make a grid level easier, by giving chips of one of its solutions.

namespace baibian::chips {

/// Gives the largest loose chip. It returns std::nullopt if that would leave no chip to place.
std::optional<GridDraft> withOneMoreGiven(const Puzzle& puzzle, const PlacedChips& solution);

/// Gives the fewest chips that it can find, so that forced steps fill the rest. It returns
/// std::nullopt if it finds no such choice before the budget runs out.
std::optional<GridDraft> withGivensForLogic(const Puzzle& puzzle, const PlacedChips& solution,
                                            SearchBudget& budget);

} // namespace baibian::chips
