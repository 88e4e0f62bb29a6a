#pragma once

#include "engine/sliding/board.h"

#include <bitset>
#include <functional>
#include <optional>

namespace baibian::sliding {

using CellSet = std::bitset<maxCells>;

/// The cells of the blank and of two tiles. If only one tile matters, `first` equals `second`.
struct TrackedCells {
    int blank;
    int first;
    int second;
};

/// Returns the fewest moves after which `isGoal` holds for these tiles, or std::nullopt if it never
/// does. No move touches a `fixed` cell. The search is breadth-first and ignores all other tiles,
/// so it has few states.
std::optional<Line> routeTiles(const Board& board, Tile first, Tile second, const CellSet& fixed,
                               const std::function<bool(const TrackedCells&)>& isGoal);

/// Returns the fewest moves that bring one tile to a cell.
std::optional<Line> routeTile(const Board& board, Tile tile, int cell, const CellSet& fixed);

} // namespace baibian::sliding
