#pragma once

#include "engine/core/budget.h"
#include "engine/sliding/board.h"

namespace baibian::sliding {

/// Goes forward move by move, keeping only the `width` most promising boards. Gives the way to the
/// most promising board that it met within `maxLength` moves: often the goal, but not always.
Line beamSearch(const Board& start, int width, int maxLength, Budget& budget);

} // namespace baibian::sliding
