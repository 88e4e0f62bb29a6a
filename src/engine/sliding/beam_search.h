#pragma once

#include "engine/core/budget.h"
#include "engine/sliding/board.h"

namespace baibian::sliding {

struct BeamRun {
    /// To the most promising board that it met: often the goal, but not always.
    Line line;
    /// How far the best board seemed from the goal after each move.
    std::vector<int> scores;
};

struct BeamPlan {
    int width = 0;
    int maxLength = 0;
    /// With an earlier run to tell how far there is to go, and a gauged budget, the width follows
    /// what the budget allows, up to `width`.
    const BeamRun* pacemaker = nullptr;
};

/// Goes forward move by move, keeping only the most promising boards.
BeamRun beamSearch(const Board& start, const BeamPlan& plan, Budget& budget);

} // namespace baibian::sliding
