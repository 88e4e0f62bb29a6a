#pragma once

#include "model/core/home/game_progress.h"

#include <QCoreApplication>

namespace baibian::tictactoe {

/// Works out the badges of tic-tac-toe.
class TictactoeProgressCalculator {
    Q_DECLARE_TR_FUNCTIONS(TictactoeProgressCalculator)

public:
    static GameProgress of(const Records& records);
};

} // namespace baibian::tictactoe
