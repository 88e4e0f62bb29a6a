#pragma once

#include "files/chips/pack.h"

namespace baibian::chips {

/// Reads a map.txt: one classic level a line, as 36 values column by column.
Result<Pack, Problem> parseMap(const QString& text);

} // namespace baibian::chips
