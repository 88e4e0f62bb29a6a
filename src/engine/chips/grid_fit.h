#pragma once

#include "engine/chips/pose.h"
#include "engine/chips/puzzle.h"
#include "engine/chips/tiling_search.h"

#include <optional>
#include <vector>

// Between poses, which are free, and cells, which are not.

namespace baibian::chips {

/// The cells under a chip that is upright and on the grid.
std::vector<Cell> cellsUnder(const Chip& chip, const Pose& pose);

/// The nearest pose within reach in which the chip covers only open cells.
std::optional<Pose> snapToGrid(const Board& board, const Chip& chip, const Pose& pose);

/// The nearest pose on the grid's lines, wherever that is. A diagonal chip stays diagonal.
Pose alignToGrid(const Chip& chip, const Pose& pose);

bool liesOver(const Board& board, const Chip& chip, const Pose& pose);

/// The pose that covers a placement's cells with the least turning and flipping from `from`.
Pose poseFor(const Chip& chip, const Placement& placement, const Pose& from);

} // namespace baibian::chips
