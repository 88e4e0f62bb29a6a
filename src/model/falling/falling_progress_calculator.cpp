#include "model/falling/falling_progress_calculator.h"

#include "files/falling/bundled_puzzles.h"
#include "model/falling/falling_session.h"
#include "model/falling/mode_text.h"

namespace baibian::falling {

GameProgress FallingProgressCalculator::of(const Records& records)
{
    GameProgress progress;
    qint64 mostRows = 0;
    for (const Mode& mode : modes()) {
        if (!mode.hasGravity)
            continue;
        const QList<Record> games = records.all(keyOf(mode));
        const QString title = tr("Falling Blocks · %1").arg(ModeText::title(mode.id));
        progress.bests += mode.isRace ? PersonalBest::fastestWin(title, games)
                                      : PersonalBest::highestScore(title, games, "score");
        for (const Record& game : games)
            mostRows = std::max(mostRows, game.assisted ? 0 : game.outcome.stats.value("rows"));
    }

    PackProgress puzzles{tr("Falling Blocks puzzles"), "falling"};
    for (const BundledPuzzle& puzzle : BundledPuzzle::all()) {
        puzzles.stars += records.best(puzzle.key, false) ? 1 : 0;
        puzzles.solved += records.contains(puzzle.key) ? 1 : 0;
        ++puzzles.total;
    }
    progress.packs = {puzzles};
    progress.stars = puzzles.stars;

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
