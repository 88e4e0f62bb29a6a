#pragma once

#include <QColor>
#include <QString>

namespace baibian::chips {

/// Every chip of a set has a colour of its own, by its place in the set.
QColor chipColor(int chip);

/// A word for the colour, or nothing for those past the colours that everyone can name.
QString chipColorName(int chip);

} // namespace baibian::chips
