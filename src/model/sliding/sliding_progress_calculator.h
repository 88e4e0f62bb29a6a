#pragma once

#include "model/core/home/game_progress.h"

#include <QCoreApplication>

namespace baibian::sliding {

/// Works out the personal bests and the badges of Sliding.
class SlidingProgressCalculator {
    Q_DECLARE_TR_FUNCTIONS(SlidingProgressCalculator)

public:
    static GameProgress of(const Records& records);
};

} // namespace baibian::sliding
