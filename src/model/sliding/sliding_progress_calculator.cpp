#include "model/sliding/sliding_progress_calculator.h"

#include "engine/sliding/notation.h"
#include "files/sliding/solve_csv_writer.h"
#include "model/sliding/board_chooser.h"

namespace baibian::sliding {

GameProgress SlidingProgressCalculator::of(const Records& records)
{
    GameProgress progress;
    int mostCellsSolved = 0;
    QStringList keys = records.keys();
    keys.sort();
    for (const QString& key : std::as_const(keys)) {
        if (!key.endsWith(practiceSuffix) && !Lessons::indexOf(key))
            progress.bests += PersonalBest::fastestWin(
                tr("Sliding · %1").arg(BoardChooser::titleOfCategory(key)), records.all(key));
        // Only the key of full shuffles is a bare size.
        if (const auto size = parseSize(key.toStdString()); size && records.best(key, false))
            mostCellsSolved = std::max(mostCellsSolved, size->cells());
    }

    PackProgress lessons{.name = tr("Sliding lessons"), .icon = "sliding", .total = Lessons::count};
    for (int index = 0; index < Lessons::count; ++index)
        lessons.solved += Lessons::isDone(index, records) ? 1 : 0;
    progress.stars = lessons.stars = lessons.solved;
    progress.packs = {lessons};

    const auto bestOfFifteen = records.best("4x4", false);
    progress.badges = {
        {"slideEight", "sliding", tr("Eight in place"),
         tr("Solve a fully shuffled 3×3 picture without help."),
         records.best("3x3", false).has_value()},
        {"slideFifteen", "picture", tr("Fifteen"),
         tr("Solve a fully shuffled 4×4 picture without help."), bestOfFifteen.has_value()},
        {"slideFast", "flame", tr("Speed slider"),
         tr("Solve a fully shuffled 4×4 picture in under a minute, without help."),
         bestOfFifteen && bestOfFifteen->time < std::chrono::minutes(1)},
        {"slideLarge", "levels", tr("Big picture"),
         tr("Solve a fully shuffled picture of 6×6 or more without help."),
         mostCellsSolved >= Size{6, 6}.cells()},
    };
    return progress;
}

} // namespace baibian::sliding
