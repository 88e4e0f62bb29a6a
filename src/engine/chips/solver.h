#pragma once

#include "engine/chips/deduction.h"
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
    /// This tells why `next` is forced, and is empty if no forced step was found.
    std::optional<ForcedStep> reason;
    /// At a dead end, this is what is in the way, unless only a search can show it.
    std::optional<DeadEndReason> obstacle;
};

class Solver {
public:
    /// Finds a solution that keeps as many of the player's placed chips as possible.
    SolverAdvice<Move, ChipHint> advise(const Position& position, SearchBudget& budget) const;
};

} // namespace baibian::chips
