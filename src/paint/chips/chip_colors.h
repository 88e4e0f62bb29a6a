#pragma once

#include <QColor>
#include <QString>

namespace baibian::chips {

/// Returns the colour of the chip with this index. No two chips of a set share one.
QColor chipColor(int chip);

/// Returns the name of the chip's colour, or an empty string after the first twelve chips.
QString chipColorName(int chip);

} // namespace baibian::chips
