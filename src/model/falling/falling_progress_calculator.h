#pragma once

#include "model/core/home/game_progress.h"

#include <QCoreApplication>

namespace baibian::falling {

/// Works out the personal bests and the badges of Falling Blocks.
class FallingProgressCalculator {
    Q_DECLARE_TR_FUNCTIONS(FallingProgressCalculator)

public:
    static GameProgress of(const Records& records);
};

} // namespace baibian::falling
