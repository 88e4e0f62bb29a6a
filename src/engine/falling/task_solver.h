#pragma once

#include "engine/core/search_budget.h"
#include "engine/falling/position.h"

namespace baibian::falling {

/// Returns a puzzle with this stack and these pieces, of which there must be at least one.
Position puzzleOf(const Stack& stack, std::span<const PieceKind> pieces, const Task& task);

/// Returns moves that complete the task of a puzzle, or std::nullopt if there are none or the
/// budget ran out. No piece may lock above `ceiling` rows, less those that have been cleared.
std::optional<std::vector<Move>> solveTask(const Position& puzzle, int ceiling,
                                           SearchBudget& budget);

} // namespace baibian::falling
