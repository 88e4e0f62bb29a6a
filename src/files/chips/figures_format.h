#pragma once

#include "files/chips/pack.h"

namespace baibian::chips {

/// Whether the text begins like a .figures file of the game gTans.
bool looksLikeFigures(QStringView text);
Result<Pack, InputError> parseFigures(const QString& text);

} // namespace baibian::chips
