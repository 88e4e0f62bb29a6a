#pragma once

#include "files/chips/pack.h"

namespace baibian::chips {

/// Reads a map.txt, a pack or gTans figures. The content decides which, not the file's name.
Result<Pack, Problem> readLevelFile(const QString& path);
Result<Pack, Problem> parseLevelFile(const Result<QString, Problem>& text);

} // namespace baibian::chips
