#pragma once

#include "engine/chips/puzzle.h"

#include <QCoreApplication>

namespace baibian::chips {

class ChipNames {
    Q_DECLARE_TR_FUNCTIONS(ChipNames)

public:
    /// Names a chip by its colour and its shape, as in "the red T".
    static QString of(const Puzzle& puzzle, int chip);
    /// Names several chips, as in "the red T and the pink corner".
    static QString of(const Puzzle& puzzle, const std::vector<int>& chips);
};

} // namespace baibian::chips
