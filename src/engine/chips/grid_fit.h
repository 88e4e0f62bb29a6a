#pragma once

#include "engine/chips/fitting.h"

#include <optional>
#include <vector>

// Between poses, which are free, and cells, which are not.

namespace baibian::chips {

/// The cells under a chip that is upright and on the grid.
std::vector<Cell> cellsUnder(const Chip& chip, const Pose& pose);

const Fitting& gridFitting();

} // namespace baibian::chips
