#pragma once

#include "files/chips/pack.h"

namespace baibian::chips {

/// Reads a map.txt: one classic level a line, as 36 values column by column.
Result<Pack, Problem> parseMap(const QString& text);
/// Nothing unless the board is a whole 6×6 for the classic chips.
std::optional<QString> mapLineOf(const Puzzle& puzzle, const Name& name);

} // namespace baibian::chips
