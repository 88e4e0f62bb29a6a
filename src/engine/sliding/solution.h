#pragma once

#include "engine/sliding/pattern_table_cache.h"

namespace baibian::sliding {

struct Solution {
    Line line;
    bool isShortest = false; ///< It is true only if the search proved that no solution is shorter.
};

/// Returns the shortest solution of a solvable board that can be found within the budget. There is
/// always one, even with no budget, and it is no longer than `known` if that is given.
Solution solve(const Board& board, PatternTableCache& tables, SearchBudget& budget,
               const Line& known = {}, int threads = 1);

} // namespace baibian::sliding
