#pragma once

#include "model/core/app_services.h"
#include "model/core/home/game_progress.h"

#include <QCoreApplication>

namespace baibian::gomoku {

/// Works out the badges of gomoku, and finds the games from when it was a board of tic-tac-toe.
class GomokuProgressCalculator {
    Q_DECLARE_TR_FUNCTIONS(GomokuProgressCalculator)

public:
    static GameProgress of(const Records& records, const QList<Record>& earlierGames);

    /// Passes the 15×15 games in tic-tac-toe's records to `done`, with today's levels. The second
    /// list leaves out those from before a reset of their tally.
    static void readEarlierGames(
        const AppServices& services, const QObject* receiver,
        const std::function<void(const QList<Record>& all, const QList<Record>& tallied)>& done);
};

} // namespace baibian::gomoku
