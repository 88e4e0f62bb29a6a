#include "files/chips/pack_import.h"

#include "files/chips/figures_format.h"
#include "files/chips/level_error_text.h"
#include "files/chips/level_file.h"
#include "files/chips/timed_search.h"
#include "files/core/input.h"
#include "files/core/parallel_map.h"
#include "files/core/puzzle_code.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

#include <algorithm>

namespace baibian::chips {
namespace {

using namespace std::chrono_literals;

void rejectUnsolvable(std::vector<Level>& levels, const std::stop_token& stop)
{
    // Each level gets a short time limit, so that a huge board or a huge file cannot keep the
    // player waiting.
    const auto timeLimit =
        std::clamp<std::chrono::milliseconds>(10'000ms / std::ssize(levels), 50ms, 1s);
    const QDeadlineTimer deadline(30s);
    ParallelMap<bool> isUnsolvable(
        levels.size(), QThread::idealThreadCount(), [&](std::size_t index) {
            const auto& puzzle = levels[index].puzzle;
            return puzzle && !stop.stop_requested() && !deadline.hasExpired()
                   && statusOf(*puzzle, timeLimit, stop) == LevelStatus::Unsolvable;
        });
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (isUnsolvable.take(index))
            levels[index].puzzle = LevelErrorText::noSolution(*levels[index].puzzle);
    }
}

} // namespace

ImportMatch PackImport::match(const ImportSource& source)
{
    if (source.text.contains("baibian-pack") || looksLikeFigures(source.text))
        return ImportMatch::Certain;
    const auto start = parseLevelFile(source.text.left(100'000));
    if (!start)
        return source.text.trimmed().startsWith('{') ? ImportMatch::Likely : ImportMatch::None;
    const bool hasValidLevel =
        std::ranges::any_of(start->levels, [](const Level& level) { return bool(level.puzzle); });
    return hasValidLevel ? ImportMatch::Certain : ImportMatch::Likely;
}

PackImport PackImport::read(const ImportSource& source, const std::stop_token& stop)
{
    auto parsed = parseLevelFile(source.readAllText());
    if (!parsed)
        return {nullptr, {refusalOf(source.name, causeAtLine(parsed.error()))}};
    if (parsed->name.isEmpty())
        parsed->name = LocalizedName::shortened(source.name);

    std::vector<Level>& levels = parsed->levels;
    rejectUnsolvable(levels, stop);
    const QStringList rejections = removeInvalidLevels(*parsed);
    const int playable = static_cast<int>(levels.size());
    if (playable == 0)
        return {nullptr,
                {refusalOf(source.name, tr("none of its levels can be played")), rejections}};

    const QString summary =
        rejections.isEmpty()
            ? tr("Opened %Ln level(s) from “%1”.", nullptr, playable).arg(source.name)
            : tr("Opened %Ln level(s) from “%1”, and left out %2:", nullptr, playable)
                  .arg(source.name, QLocale().toString(rejections.size()));
    // The id comes from the file's path, so that opening the file again replaces its stored copy.
    const QString origin =
        source.isFile() ? QFileInfo(source.path).canonicalFilePath() : source.text;
    return {
        std::make_shared<const PlayablePack>(puzzleKey(origin.toStdString()), std::move(*parsed)),
        {summary, rejections}};
}

} // namespace baibian::chips
