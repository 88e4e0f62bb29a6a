#pragma once

#include "engine/chips/chip_set.h"

#include <QColor>
#include <QString>

namespace baibian::chips {

struct ChipColor {
    QColor value;
    QString name; ///< It is empty for a colour that has no name of its own.
};

/// Returns the colour of a chip of this set. Each shape of the named sets has the same colour in
/// every set, and each tangram chip has its own.
ChipColor colorOf(const Chip& chip, const ChipSet& chipSet);

} // namespace baibian::chips
