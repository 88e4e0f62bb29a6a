#include "model/falling/falling_progress.h"

#include "model/falling/falling_game.h"

namespace baibian::falling {

GameProgress FallingProgress::of(const Records& records)
{
    GameProgress progress;
    qint64 mostRows = 0;
    for (std::size_t index = 0; index < modes().size(); ++index) {
        const Mode& mode = modes()[index];
        if (!mode.hasGravity)
            continue;
        const QList<Record> games = records.all(keyOf(mode));
        const QString title = tr("Falling Blocks · %1")
                                  .arg(FallingGame::modeTitles().at(static_cast<qsizetype>(index)));
        progress.bests += mode.isRace ? PersonalBest::fastestWin(title, games)
                                      : PersonalBest::highestScore(title, games, "score");
        for (const Record& game : games)
            mostRows = std::max(mostRows, game.assisted ? 0 : game.outcome.stats.value("rows"));
    }

    const auto sprint = records.best("sprint", false);
    progress.badges = {
        {"tenRows", "falling", tr("Ten rows"),
         tr("Clear ten rows in one game of Falling Blocks, without help."), mostRows >= 10},
        {"sprint", "next", tr("Sprinter"), tr("Finish a Sprint without help."), sprint.has_value()},
        {"fastSprint", "flame", tr("Two minutes"),
         tr("Finish a Sprint in under two minutes, without help."),
         sprint && sprint->time < std::chrono::minutes(2)},
        {"marathon", "medal", tr("Marathon runner"), tr("Finish a Marathon without help."),
         records.best("marathon", false).has_value()},
    };
    return progress;
}

} // namespace baibian::falling
