#pragma once

#include "engine/core/game_rules.h"
#include "engine/sliding/solution.h"

namespace baibian::sliding {

struct SolutionOptimality {
    bool isShortest = false;
};

/// Advises on sliding boards. It remembers its last solution and never advises a longer one, so
/// that following hints cannot go in circles.
class Solver {
public:
    SolverAdvice<Direction, SolutionOptimality> advise(const Board& board, SearchBudget& budget);

private:
    Solution reuseLastSolution(const Board& board) const;

    PatternTableCache m_tables;
    Board m_lastBoard{Size()};
    Solution m_last;
};

} // namespace baibian::sliding
