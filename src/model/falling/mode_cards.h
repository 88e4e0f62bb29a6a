#pragma once

#include "files/core/records.h"

#include <QVariantList>

namespace baibian::falling {

/// Describes the cards on the screens that offer the modes and the puzzles.
class ModeCards {

public:
    /// Each mode has a `name`, a `title`, a `goal`, a `picture` and the player's `best`.
    static QVariantList modes(const Records& records);
    /// Each chapter has a `title`, a `lesson` and its `puzzles`. Each of those has an `index`, a
    /// `goal` and a `picture`, and tells whether it `isSolved` and `hasStar`.
    static QVariantList chapters(const Records& records);
};

} // namespace baibian::falling
