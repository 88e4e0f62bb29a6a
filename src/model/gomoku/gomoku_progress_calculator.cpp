#include "model/gomoku/gomoku_progress_calculator.h"

#include "files/gomoku/win_puzzles.h"
#include "model/gomoku/opponent_levels.h"
#include "model/inarow/match_status.h"

namespace baibian::gomoku {

GameProgress GomokuProgressCalculator::of(const Records& records, const QList<Record>& earlierGames)
{
    constexpr int strongLevel = 6;
    constexpr int puzzlesForBadge = 30;
    QList<Record> games = earlierGames;
    int puzzlesWithStar = 0;
    const QStringList keys = records.keys();
    for (const QString& key : keys) {
        if (!WinPuzzle::isKey(key))
            games += records.all(key);
        else if (records.best(key, false))
            ++puzzlesWithStar;
    }
    const bool hasBeatenStrong = std::ranges::any_of(games, [](const Record& game) {
        return !game.assisted && game.outcome.ending == Outcome::Ending::Won
               && OpponentLevels::fromStored(game.outcome.stats.value("level")) >= strongLevel;
    });
    return {
        .badges = {{"gomoku", "medal", tr("Gomoku player"),
                    tr("Beat Strong or a higher level at gomoku without help."), hasBeatenStrong},
                   {"winPuzzles", "gomoku", tr("Finisher"),
                    tr("Solve thirty gomoku puzzles without help."),
                    puzzlesWithStar >= puzzlesForBadge}}};
}

void GomokuProgressCalculator::readEarlierGames(
    const AppServices& services, const QObject* receiver,
    const std::function<void(const QList<Record>&, const QList<Record>&)>& done)
{
    const auto convert = [done,
                          &settings = services.settings](const std::optional<Records>& records) {
        const QString key = QString::fromStdString(variantText(usualGomoku));
        QList<Record> all = records.value_or(Records()).all(key);
        QList<Record> tallied;
        for (qsizetype index = 0; index < all.size(); ++index) {
            QMap<QString, qint64>& stats = all[index].outcome.stats;
            const QString setting =
                MatchStatus::tallySetting(tictactoeId, key, static_cast<int>(stats.value("level")),
                                          static_cast<int>(stats.value("partner")));
            stats["level"] =
                OpponentLevels::storedFor(OpponentLevels::fromStored(stats.value("level")));
            if (index >= settings.value(setting).toInt())
                tallied.append(all[index]);
        }
        done(all, tallied);
    };
    services.store.read(RecordStore::fileIn(services.player.pathOf(tictactoeId)), Records::format,
                        Records::fromJson, receiver, convert);
}

} // namespace baibian::gomoku
