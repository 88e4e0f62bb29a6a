#include "model/chips/pack_import.h"

#include "engine/chips/notation.h"
#include "engine/chips/solutions.h"
#include "files/chips/flaw_text.h"
#include "files/chips/level_file.h"
#include "files/core/input.h"
#include "files/core/puzzle_code.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QtConcurrentMap>

#include <algorithm>

namespace baibian::chips {
namespace {

using namespace std::chrono_literals;

void rejectUnsolvable(std::vector<Level>& levels, const std::stop_token& stop)
{
    // A few huge boards, or very many, must not keep the player waiting.
    const auto patience =
        std::clamp<std::chrono::milliseconds>(10'000ms / std::ssize(levels), 50ms, 1s);
    const QDeadlineTimer deadline(30s);
    QtConcurrent::blockingMap(levels, [&](Level& level) {
        if (level.puzzle && !stop.stop_requested() && !deadline.hasExpired()
            && isUnsolvable(*level.puzzle, patience, stop))
            level.puzzle = FlawText::noSolution();
    });
}

} // namespace

PlayablePack::PlayablePack(QString packId, Pack validLevels)
    : id(std::move(packId)), pack(std::move(validLevels))
{
    for (const Level& level : pack.levels)
        keys.append(puzzleKey(puzzleText(*level.puzzle)));
}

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

    // Where levels share a line, as in a pack written by a program, the line says too little.
    const bool linesDiffer = std::ranges::adjacent_find(levels, {}, &Level::line) == levels.end();
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (levels[index].puzzle)
            continue;
        const QString& cause = levels[index].puzzle.error();
        m_rejections.append(linesDiffer
                                ? atLine(levels[index].line, cause)
                                : tr("level %1: %2").arg(QString::number(index + 1), cause));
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

bool isUnsolvable(const Puzzle& puzzle, std::chrono::milliseconds patience,
                  const std::stop_token& stop)
{
    const QDeadlineTimer deadline(patience);
    Budget budget([&] { return stop.stop_requested() || deadline.hasExpired(); });
    return !findSolution(puzzle, budget) && !budget.isSpent();
}

} // namespace baibian::chips
