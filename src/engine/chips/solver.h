#pragma once

#include "engine/chips/position.h"
#include "engine/core/game_rules.h"

#include <optional>
#include <vector>

namespace baibian::chips {

struct ChipHint {
    /// At a dead end, these are the fewest placed chips that have to be removed. It is empty if the
    /// budget ran out.
    std::vector<int> lift;
    /// If the position is solvable, this is the chip to place next, and where.
    std::optional<Move> next;
};

class Solver {
public:
    /// Finds a solution that keeps as many of the player's placed chips as possible.
    SolverAdvice<Move, ChipHint> advise(const Position& position, SearchBudget& budget) const;
};

} // namespace baibian::chips
