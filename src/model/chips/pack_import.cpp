#include "model/chips/pack_import.h"

#include "files/chips/level_error_text.h"
#include "files/chips/level_file.h"
#include "files/core/input.h"
#include "files/core/parallel_map.h"
#include "files/core/puzzle_code.h"
#include "model/chips/timed_search.h"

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

PackImport::PackImport(const QString& path, const std::stop_token& stop)
{
    const QFileInfo file(path);
    const auto atLine = [](int line, const QString& cause) {
        return line > 0 ? tr("line %1: %2").arg(QString::number(line), cause) : cause;
    };

    auto read = readLevelFile(path);
    if (!read) {
        m_summary = refusalOf(file.fileName(), atLine(read.error().line, read.error().cause));
        return;
    }
    std::vector<Level>& levels = read->levels;
    rejectUnsolvable(levels, stop);

    for (int index = 0; index < std::ssize(levels); ++index) {
        if (const Level& level = levels[index]; !level.puzzle)
            m_rejections.append(atLine(
                level.line, LevelErrorText::inLevel(index + 1, level.name, level.puzzle.error())));
    }
    std::erase_if(levels, [](const Level& level) { return !level.puzzle; });

    const int playable = static_cast<int>(levels.size());
    if (playable == 0) {
        m_summary = refusalOf(file.fileName(), tr("none of its levels can be played"));
        return;
    }
    m_summary = m_rejections.isEmpty()
                    ? tr("Opened %Ln level(s) from “%1”.", nullptr, playable).arg(file.fileName())
                    : tr("Opened %Ln level(s) from “%1”, and left out %2:", nullptr, playable)
                          .arg(file.fileName(), QLocale().toString(m_rejections.size()));
    // Named after its path, so that opening a file again replaces its copy.
    const QString id = puzzleKey(file.canonicalFilePath().toStdString());
    m_pack = std::make_shared<const PlayablePack>(id, std::move(*read));
}

} // namespace baibian::chips
