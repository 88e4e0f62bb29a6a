#include "files/falling/bundled_puzzles.h"

#include "engine/falling/notation.h"
#include "engine/falling/task_solver.h"
#include "files/core/input.h"
#include "files/core/puzzle_code.h"

#include <QStringList>

namespace baibian::falling {

// An empty line in the file begins a new chapter. Every other line has a puzzle's kind of task, its
// count, its pieces, and its rows from the top down.
const std::vector<BundledPuzzle>& BundledPuzzle::all()
{
    static const std::vector<BundledPuzzle> puzzles = [] {
        const QStringList taskNames{"rows", "at-once", "combo", "t-spin", "perfect"};
        std::vector<BundledPuzzle> list;
        int chapter = 0;
        for (const QString& line : readTextFile(":/packs/falling-puzzles.txt")->split('\n')) {
            QStringList words = line.split(' ', Qt::SkipEmptyParts);
            if (words.isEmpty()) {
                ++chapter;
                continue;
            }
            const Task task{static_cast<Task::Kind>(taskNames.indexOf(words.takeFirst())),
                            words.takeFirst().toInt()};
            const auto pieces = parseQueue(words.takeFirst().toStdString());
            std::ranges::reverse(words);
            const Position start = puzzleOf(parseStack(words.join('/').toStdString()),
                                            pieces.value_or(std::vector<PieceKind>()), task);
            list.push_back({chapter, start, keyOf(start)});
        }
        return list;
    }();
    return puzzles;
}

int BundledPuzzle::indexOf(const QString& key)
{
    const auto found = std::ranges::find(all(), key, &BundledPuzzle::key);
    return found == all().end() ? -1 : static_cast<int>(found - all().begin());
}

QString BundledPuzzle::keyOf(const Position& start)
{
    return "puzzle-" + puzzleKey(gameText(start));
}

} // namespace baibian::falling
