#pragma once

#include "engine/core/random.h"
#include "engine/sliding/board.h"

namespace baibian::sliding {

/// Any solvable board but the goal, each as likely as the next.
Board shuffled(Size size, Random& random);

/// At most easyShuffleLength() moves from the goal, and not the goal.
Board lightlyShuffled(Size size, Random& random);
int easyShuffleLength(Size size);

} // namespace baibian::sliding
