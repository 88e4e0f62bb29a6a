#pragma once

#include "engine/chips/puzzle.h"
#include "engine/core/result.h"
#include "files/chips/level_presentation.h"
#include "files/core/input_error.h"
#include "files/core/localized_name.h"

#include <QStringList>
#include <vector>

namespace baibian::chips {

inline constexpr int maxLevels = 250'000;

/// A level as it was read from a file, which may be invalid.
struct Level {
    LocalizedName name;
    int line = 0;
    Result<Puzzle, QString> puzzle; ///< For an invalid level, this holds the translated cause.
    LevelPresentation details;
};

/// Returns the name, or a text such as "Level 7" if the name is empty.
QString nameOrNumber(const QString& name, int number);

struct Pack {
    LocalizedName name;
    std::vector<Level> levels;
    LocalizedName author;
};

/// Removes the invalid levels, and returns a line for each that names it and the cause.
QStringList removeInvalidLevels(Pack& pack);

} // namespace baibian::chips
