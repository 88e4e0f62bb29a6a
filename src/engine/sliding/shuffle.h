#pragma once

#include "engine/core/random.h"
#include "engine/sliding/board.h"

namespace baibian::sliding {

/// Returns a uniformly random solvable board that is not already solved.
Board shuffled(Size size, Random& random);

/// Returns an unsolved board that is at most easyShuffleLength() moves from the goal.
Board lightlyShuffled(Size size, Random& random);
int easyShuffleLength(Size size);

} // namespace baibian::sliding
