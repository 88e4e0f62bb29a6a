#pragma once

#include "engine/chips/puzzle.h"
#include "engine/chips/tiling_search.h"

#include <cstdint>
#include <optional>

namespace baibian::chips {

/// Nothing comes back if there is no tiling, or if the budget is spent before one is found.
std::optional<Tiling> findTiling(const Board& board, const ChipSet& chipSet, std::vector<int> stock,
                                 Budget& budget);
std::optional<Tiling> findSolution(const Puzzle& puzzle, Budget& budget);

enum class Counting {
    All,
    Distinct, ///< Turned and mirrored copies of a whole solution count once.
};

/// A lower bound if the budget is spent. Chips of one kind are interchangeable.
std::uint64_t countSolutions(const Puzzle& puzzle, Counting counting, Budget& budget);

/// Which chip lies where: element i is the placement of chip i.
Tiling inChipOrder(const Puzzle& puzzle, Tiling solution);

} // namespace baibian::chips
