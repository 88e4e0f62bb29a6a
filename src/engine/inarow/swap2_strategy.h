#pragma once

#include "engine/inarow/best_move_finder.h"

namespace baibian::inarow {

/// Returns `count` further stones, near the others or the middle, that leave the game about even.
std::vector<int> balancedStones(const Board& board, int count, BestMoveFinder& finder,
                                SearchBudget& budget);

/// Takes the better colour. If neither is clearly better, it lays two more stones where it may.
Swap2::Choice chooseInSwap2(const Board& board, bool mayLayTwoMore, BestMoveFinder& finder,
                            SearchBudget& budget);

} // namespace baibian::inarow
