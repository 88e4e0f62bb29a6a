#pragma once

#include "files/chips/pack.h"

namespace baibian::chips {

/// Reads a map.txt, a pack or gTans figures. The file's content decides the format, not its name.
Result<Pack, InputError> readLevelFile(const QString& path);
Result<Pack, InputError> parseLevelFile(const Result<QString, InputError>& text);

} // namespace baibian::chips
