#pragma once

#include "engine/core/search_budget.h"
#include "engine/inarow/search_board.h"

namespace baibian::inarow {

/// The first move of a proved win, and the number of moves of both players up to the five.
struct ForcedWin {
    Square move = 0;
    int plies = 0;
};

/// Searches for a win by consecutive fours (VCF). Each four forces its block, so this is cheap and
/// a win that it finds is proved. It can miss one, since it tries only fours that continue the
/// chain. Every move that it plays is subtracted from `nodesLeft`, and counts as a step of the
/// budget.
std::optional<ForcedWin> findWinByFours(SearchBoard& position, std::int64_t& nodesLeft,
                                        SearchBudget& budget);

} // namespace baibian::inarow
