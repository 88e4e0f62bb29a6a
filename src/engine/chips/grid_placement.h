#pragma once

#include "engine/chips/placement_rules.h"

#include <optional>
#include <vector>

// These functions convert between a chip's free pose and the cells of the grid.

namespace baibian::chips {

/// Returns the cells that a chip covers. The chip must be upright and aligned to the grid.
std::vector<Cell> cellsUnder(const Chip& chip, const Pose& pose);

const PlacementRules& gridPlacementRules();

} // namespace baibian::chips
