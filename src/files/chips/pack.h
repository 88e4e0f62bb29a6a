#pragma once

#include "engine/chips/puzzle.h"
#include "engine/core/result.h"
#include "files/core/name.h"
#include "files/core/problem.h"

#include <vector>

namespace baibian::chips {

inline constexpr int maxLevels = 250'000;

/// A level as its file describes it, which may be wrong.
struct Level {
    Name name;
    int line = 0;
    Result<Puzzle, QString> puzzle; ///< Or the cause, in the player's language.
};

/// "Level 7" for a level without a name. They count from 1.
QString nameOrNumber(const QString& name, int number);

struct Pack {
    Name name;
    std::vector<Level> levels;
};

} // namespace baibian::chips
