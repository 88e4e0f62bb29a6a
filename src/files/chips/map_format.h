#pragma once

#include "files/chips/pack.h"

namespace baibian::chips {

/// Reads a map.txt: one classic level a line, as 36 values column by column.
Result<Pack, Problem> parseMap(const QString& text);
/// Why map.txt can't hold that level, or nothing if it can.
std::optional<QString> whyNotInMap(const Puzzle& puzzle);
/// Only for a level that it can hold.
QString mapLineOf(const Puzzle& puzzle, const Name& name);

} // namespace baibian::chips
