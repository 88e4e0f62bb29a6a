#pragma once

#include "engine/chips/board.h"
#include "engine/chips/chip_set.h"

#include <optional>

// A given chip lies on the board from the start, and cannot be moved. In a board's rows its cells
// are drawn with a capital letter, where A stands for the first chip of the set.

namespace baibian::chips {

/// Only this many chips of a set can be given, since each needs a letter.
inline constexpr int maxGivenChips = 26;

/// A chip's index, and the cells that it covers in sorted order.
struct ChipOnCells {
    int chip = 0;
    std::vector<Cell> cells;

    bool operator==(const ChipOnCells&) const = default;
};

/// The chips are sorted by their index in the full set.
using GivenChips = std::vector<ChipOnCells>;

/// Replaces the capital letters in the rows with open cells, and returns the chips that they drew.
GivenChips extractGivenChips(std::vector<std::string>& rows);
std::vector<std::string> rowsWithGivenChips(const Board& board, const GivenChips& givens);
/// Returns the board with the cells under the given chips set to this type.
Board withCellsUnder(Board board, const GivenChips& givens, CellType cellType);
/// Checks that each given chip is one of the set, and is drawn with that chip's shape.
std::optional<PuzzleError> errorInGivenChips(const GivenChips& givens, const ChipSet& chipSet);

} // namespace baibian::chips
