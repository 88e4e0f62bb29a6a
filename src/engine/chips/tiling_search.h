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

    std::vector<Cell> cells() const;
};

using Tiling = std::vector<Placement>;

/// Covers the open cells of one board with the chips of one set. Setting it up takes longer than
/// many a search, and it remembers dead ends, so it is meant to be asked again and again.
class TilingSearch {
public:
    /// What is left to do: the open cells but those taken, with at most `stock[kind]` of each kind.
    struct Task {
        std::vector<Cell> taken;
        std::vector<int> stock;
    };
    /// It returns whether to go on.
    using Visitor = std::function<bool(const Tiling&)>;

    static std::unique_ptr<TilingSearch> make(const Board& board, const ChipSet& chipSet);
    virtual ~TilingSearch() = default;

    virtual void visitTilings(const Task& task, Budget& budget, const Visitor& visit) = 0;
    /// Much faster than visiting them. A lower bound if the budget is spent.
    virtual std::uint64_t countTilings(const Task& task, Budget& budget) = 0;
    /// Wherever it fits on the empty board.
    virtual Tiling placementsOf(int kind) const = 0;
};

} // namespace baibian::chips
