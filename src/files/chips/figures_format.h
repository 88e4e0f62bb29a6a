#pragma once

#include "files/chips/pack.h"

namespace baibian::chips {

/// Whether it begins as a .figures file of the game gTans does.
bool looksLikeFigures(QStringView text);
Result<Pack, Problem> parseFigures(const QString& text);

} // namespace baibian::chips
