#pragma once

#include "engine/chips/position.h"
#include "engine/core/game.h"

#include <optional>
#include <vector>

namespace baibian::chips {

struct Guidance {
    /// At a dead end: the fewest seated chips that have to go. Empty if the budget didn't suffice.
    std::vector<int> lift;
    /// Otherwise: the chip to place next, and where.
    std::optional<Move> next;
};

class Solver {
public:
    /// Its line keeps as many seated chips as any solution allows.
    Advice<Move, Guidance> advise(const Position& position, Budget& budget) const;
};

} // namespace baibian::chips
