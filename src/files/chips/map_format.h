#pragma once

#include "files/chips/pack.h"

namespace baibian::chips {

/// Reads a map.txt, in which each line is a classic level as 36 values, column by column.
Result<Pack, InputError> parseMap(const QString& text);
/// Returns the reason why a map.txt cannot hold this level, or std::nullopt if it can.
std::optional<QString> whyNotInMap(const Puzzle& puzzle);
/// Writes a level as a line of map.txt. The level must have passed whyNotInMap().
QString mapLineOf(const Puzzle& puzzle, const LocalizedName& name);

} // namespace baibian::chips
