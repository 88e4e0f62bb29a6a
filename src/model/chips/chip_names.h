#pragma once

#include "engine/chips/puzzle.h"

#include <QCoreApplication>

namespace baibian::chips {

class ChipNames {
    Q_DECLARE_TR_FUNCTIONS(ChipNames)

public:
    /// As "the red T": by colour and by shape, so that either is enough.
    static QString of(const Puzzle& puzzle, int chip);
    /// As "the red T and the pink corner", for chips that the table marks.
    static QString of(const Puzzle& puzzle, const std::vector<int>& chips);
};

} // namespace baibian::chips
