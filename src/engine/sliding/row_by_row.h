#pragma once

#include "engine/sliding/board.h"

namespace baibian::sliding {

/// Solves a solvable board as a person would: the rows from the top, and then the last two rows
/// from the left. It is quick and never fails, but its solution is long.
Line solveRowByRow(Board board);

} // namespace baibian::sliding
