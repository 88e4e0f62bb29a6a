#pragma once

#include "engine/chips/board.h"
#include "engine/chips/chip_set.h"
#include "engine/core/budget.h"

#include <functional>
#include <vector>

namespace baibian::chips {

/// Some chip of a kind, lying on the grid.
struct Placement {
    int kind = 0;
    const Shape* shape = nullptr; ///< One of the kind's orientations, owned by the ChipSet.
    Cell corner;                  ///< The top left of its bounding box.
};

using Tiling = std::vector<Placement>;

/// Shows `visit` every way to cover the board's open cells with at most `stock[kind]` chips of each
/// kind, until it returns false or the budget is spent.
void searchTilings(const Board& board, const ChipSet& chipSet, std::vector<int> stock,
                   Budget& budget, const std::function<bool(const Tiling&)>& visit);

} // namespace baibian::chips
