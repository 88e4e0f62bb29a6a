#pragma once

#include "engine/chips/placement_rules.h"

#include <optional>
#include <vector>

// These functions convert between a chip's free pose and the cells of the grid.

namespace baibian::chips {

/// Returns the cells that a chip covers. The chip must be upright and aligned to the grid.
std::vector<Cell> cellsUnder(const Chip& chip, const Pose& pose);

/// Returns a pose in which the chip covers exactly these cells, which must have its shape.
Pose poseOver(const Chip& chip, const std::vector<Cell>& cells);

PlacedChips posesOf(const GivenChips& givens, const ChipSet& fullSet);

const PlacementRules& gridPlacementRules();

} // namespace baibian::chips
