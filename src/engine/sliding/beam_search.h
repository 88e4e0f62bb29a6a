#pragma once

#include "engine/core/search_budget.h"
#include "engine/sliding/board.h"

namespace baibian::sliding {

struct BeamResult {
    /// These moves lead to the best board that the search reached, which may not be the goal.
    Line line;
    /// These are the estimated distances of the best board from the goal, after each move.
    std::vector<int> scores;
};

struct BeamOptions {
    int width = 0;
    int maxLength = 0;
    /// If an earlier run is given and the budget reports progress, the search adapts its width, up
    /// to `width`, to finish just in time.
    const BeamResult* earlierRun = nullptr;
};

/// Runs a beam search: a breadth-first search that keeps only the boards that seem closest to the
/// goal at each depth. A wider beam usually finds a shorter line, but no width guarantees the
/// shortest one, or even reaching the goal.
BeamResult beamSearch(const Board& start, const BeamOptions& plan, SearchBudget& budget);

} // namespace baibian::sliding
