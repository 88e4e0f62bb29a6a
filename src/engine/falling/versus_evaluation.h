#pragma once

#include "engine/falling/scoring.h"

namespace baibian::falling {

/// How the computer plays Versus.
enum class PlayStyle {
    Tidy,     ///< It clears rows as they come.
    Attacking ///< It keeps a shaft for four rows and builds slots for T-spins, unless in danger.
};

/// Scores the shape of a stack, where higher is better. `risingRows` are about to push it up.
int valueOfStack(const Well& stack, int risingRows, PlayStyle style);

/// Scores what one piece has done, on the same scale. `height` includes the rows that will rise.
int valueOfClear(const ClearResult& clear, PieceKind kind, int height, PlayStyle style);

} // namespace baibian::falling
