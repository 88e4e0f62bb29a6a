#include "model/falling/mode_cards.h"

#include "files/falling/bundled_puzzles.h"
#include "model/falling/falling_session.h"
#include "model/falling/mode_text.h"
#include "model/falling/result_text.h"

namespace baibian::falling {
namespace {

// The modes are listed in the order of their cards, each with rows of blocks that suggest it.
constexpr std::array<std::pair<ModeId, const char*>, 8> modePictures{{
    {ModeId::Classic, "....T...../...TTT..../........../J.......OO/JJJ.SS.LOO"},
    {ModeId::Puzzle, "....OO..../....OO..../........../XXXX..XXXX/XXXX..XXXX"},
    {ModeId::Versus, ".T.......I/TTT...OO.I/..L...OO.I/LLL...X.XI/X.XX..X.XX"},
    {ModeId::Practice, ".......T../......TTT./XX......../X...XXXXXX/XX.XXXXXXX"},
    {ModeId::Marathon, "........../.......ZZ./LL...OO.ZZ/JLSS.OOTTT/JLTSSIIIIT"},
    {ModeId::Sprint, ".........I/OOJJJLLLSI/OOZZJLTSSI/LLLZZTTTSI/LIIIIOOJJ."},
    {ModeId::Ultra, "..TTT...../ZZ.T....OO/LZZ..SSJOO/LL...SSJJJ/JJJ.IIIIZZ"},
    {ModeId::Dig, "......L.../XXXX..LXXX/X.XXXXLLXX/XXXXXXXX.X/XXX.XXXXXX"},
}};

QString bestOfMode(ModeId id, const Records& records)
{
    const Mode& mode = modeOf(id);
    if (id == ModeId::Puzzle) {
        const auto& puzzles = BundledPuzzle::all();
        return QString("%1/%2")
            .arg(std::ranges::count_if(
                puzzles, [&](const auto& puzzle) { return records.contains(puzzle.key); }))
            .arg(puzzles.size());
    }
    const QList<Record> ranking = ResultText::ranking(mode, records.all(keyOf(mode)));
    return mode.hasGravity && !ranking.isEmpty() ? ResultText::result(mode, ranking.first())
                                                 : QString();
}

// Draws the stack with the first two pieces above it.
QString pictureOfPuzzle(const Position& start)
{
    constexpr int pictureRows = 10;
    Stack stack = start.stack;
    const auto addPiece = [&](PieceKind kind, int right) {
        stack.lock(spawned(kind).moved(right, pictureRows - 2 - visibleRows));
    };
    addPiece(start.current, start.queue.empty() ? 0 : -3);
    if (!start.queue.empty())
        addPiece(start.queue.front(), 3);

    QStringList rows;
    for (int y = pictureRows - 1; y >= 0; --y)
        rows << QString::fromStdString(std::string(stack.row(y)));
    return rows.join('/');
}

} // namespace

QVariantList ModeCards::modes(const Records& records)
{
    QVariantList cards;
    for (const auto& [id, picture] : modePictures) {
        cards.append(QVariantMap{{"name", keyOf(modeOf(id))},
                                 {"title", ModeText::title(id)},
                                 {"goal", ModeText::goal(id)},
                                 {"picture", picture},
                                 {"best", bestOfMode(id, records)}});
    }
    return cards;
}

QVariantList ModeCards::chapters(const Records& records)
{
    QList<QVariantList> puzzlesByChapter(BundledPuzzle::all().back().chapter + 1);
    for (int index = 0; const auto& [chapter, start, key] : BundledPuzzle::all()) {
        puzzlesByChapter[chapter].append(
            QVariantMap{{"index", index++},
                        {"goal", ModeText::goal(start.task.value_or(Task()))},
                        {"picture", pictureOfPuzzle(start)},
                        {"isSolved", records.contains(key)},
                        {"hasStar", records.best(key, false).has_value()}});
    }
    QVariantList chapters;
    for (int chapter = 0; chapter < puzzlesByChapter.size(); ++chapter) {
        chapters.append(QVariantMap{{"title", ModeText::chapterTitle(chapter)},
                                    {"lesson", ModeText::chapterLesson(chapter)},
                                    {"puzzles", puzzlesByChapter[chapter]}});
    }
    return chapters;
}

} // namespace baibian::falling
