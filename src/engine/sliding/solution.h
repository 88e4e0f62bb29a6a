#pragma once

#include "engine/sliding/tables.h"

namespace baibian::sliding {

struct Solution {
    Line line;
    bool isShortest = false; ///< Proved so.
};

/// The best solution of a solvable board that the budget allows, and no longer than `known`, if
/// that is one. There always is one, even with no budget at all.
Solution solve(const Board& board, Tables& tables, Budget& budget, const Line& known = {},
               int threads = 1);

} // namespace baibian::sliding
