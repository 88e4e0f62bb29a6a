#pragma once

#include "engine/falling/position.h"

#include <QString>

namespace baibian::falling {

/// One of the puzzles that come with the program.
struct BundledPuzzle {
    static const std::vector<BundledPuzzle>& all();
    /// Returns the index of the puzzle with this key, or -1 if it is not a bundled one.
    static int indexOf(const QString& key);
    /// Returns the key of the save and the records of any puzzle that starts from this position.
    static QString keyOf(const Position& start);

    int chapter = 0; ///< Chapters count from 0.
    Position start;
    QString key;
};

} // namespace baibian::falling
