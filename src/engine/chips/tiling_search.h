#pragma once

#include "engine/chips/board.h"
#include "engine/chips/chip_set.h"
#include "engine/core/search_budget.h"

#include <functional>
#include <vector>

namespace baibian::chips {

/// A chip of some kind that lies on the grid.
struct GridPlacement {
    int kind = 0;
    /// This points to one of the kind's orientations, which the ChipSet owns.
    const Shape* shape = nullptr;
    Cell corner; ///< This is the top left cell of the shape's bounding box.

    std::vector<Cell> cells() const;
};

using Tiling = std::vector<GridPlacement>;

/// Finds the ways to cover a board's open cells with a set of chips. Keep one for repeated
/// searches, since it is slow to set up and remembers dead ends.
class TilingSearch {
public:
    /// Asks to cover the open cells other than `taken`, with at most `stock[kind]` chips of each
    /// kind.
    struct Task {
        std::vector<Cell> taken;
        std::vector<int> stock;
    };
    /// Receives a tiling, and returns whether to keep searching.
    using Visitor = std::function<bool(const Tiling&)>;

    static std::unique_ptr<TilingSearch> make(const Board& board, const ChipSet& chipSet);
    virtual ~TilingSearch() = default;

    virtual void visitTilings(const Task& task, SearchBudget& budget, const Visitor& visit) = 0;
    /// Counts the tilings much faster than visiting them. If the budget runs out, the result is a
    /// lower bound.
    virtual std::uint64_t countTilings(const Task& task, SearchBudget& budget) = 0;
    /// Lists every place where a chip of this kind fits on the empty board.
    virtual Tiling placementsOf(int kind) const = 0;
};

} // namespace baibian::chips
