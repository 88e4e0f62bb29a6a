#include "files/chips/flaw_text.h"

#include "files/chips/pack.h"
#include "files/core/input.h"

namespace baibian::chips {
namespace {

Result<Puzzle, QString> inWords(Result<Puzzle, Flaw> puzzle)
{
    if (!puzzle)
        return FlawText::of(puzzle.error());
    return std::move(*puzzle);
}

} // namespace

QString FlawText::of(const Flaw& flaw, const QStringList& rows)
{
    switch (flaw.kind) {
    case Flaw::Kind::Empty:
        return tr("it has no cells");
    case Flaw::Kind::TooLarge:
        return tr("it is larger than the limit of %1×%1 cells").arg(maxSide);
    case Flaw::Kind::RaggedRow:
        return tr("row %1 has %n cell(s), but row 1 has %2", nullptr, flaw.found)
            .arg(flaw.row + 1)
            .arg(flaw.expected);
    case Flaw::Kind::UnknownMark:
        return tr("row %1, column %2 has “%3”, but only . # and _ may be used")
            .arg(QString::number(flaw.row + 1), QString::number(flaw.column + 1),
                 rows.value(flaw.row).mid(flaw.column, 1));
    case Flaw::Kind::Disconnected:
        return tr("its cells don’t all join along their sides");
    case Flaw::Kind::ChipCount:
        return tr("there must be 1 to %1 chips, not %2").arg(maxChips).arg(flaw.found);
    case Flaw::Kind::AreaMismatch:
        return tr("%n cell(s) to fill, but the chips cover %1", nullptr, flaw.found)
            .arg(flaw.expected);
    case Flaw::Kind::TangramOnGrid:
        return tr("tangram chips need a “shape”, not a “board”");
    case Flaw::Kind::FlatPolygon:
        return tr("polygon %1 has no area").arg(flaw.row + 1);
    case Flaw::Kind::TooManyCorners:
        return tr("it has more than the limit of %1 corners").arg(maxCorners);
    case Flaw::Kind::FigureTooLarge:
        return tr("it is wider or higher than the limit of %1").arg(maxSide);
    case Flaw::Kind::Overlap:
        return tr("parts of the figure overlap");
    case Flaw::Kind::FigureArea:
        return tr("its area is %1, but the chips cover %2")
            .arg(flaw.found / 100.0)
            .arg(flaw.expected);
    case Flaw::Kind::OddAngle:
        return tr("an edge runs at an angle that no turning step from 5° to 45° reaches");
    case Flaw::Kind::TurnStep:
        return tr("“turn” must be from 5 to 90 degrees, and go into 360 evenly");
    }
    Q_UNREACHABLE();
}

QString FlawText::noSolution(const Puzzle& puzzle)
{
    return puzzle.isTangram() ? tr("the chips can’t fill this figure in any way")
                              : tr("the chips can’t fill this board in any way");
}

QString FlawText::inLevel(int number, const Name& name, const QString& cause)
{
    if (name.isEmpty())
        return tr("level %1: %2").arg(QString::number(number), cause);
    return tr("level %1 “%2”: %3").arg(QString::number(number), excerpt(name.text()), cause);
}

QString FlawText::noAnswerInTime()
{
    return tr("time ran out, so it is printed without an answer");
}

QString FlawText::noLevels()
{
    return tr("it holds no levels");
}

QString FlawText::tooManyLevels()
{
    return tr("it holds more than the limit of %L1 levels").arg(maxLevels);
}

QString FlawText::nameTooLong()
{
    return tr("its name is longer than the limit of %1 characters").arg(Name::maxLength);
}

Result<Puzzle, QString> makePuzzle(Board board, SharedChipSet chipSet)
{
    return inWords(Puzzle::make(std::move(board), std::move(chipSet)));
}

Result<Puzzle, QString> makePuzzle(std::vector<Polygon> polygons, std::optional<Angle> turnStep)
{
    auto silhouette = Silhouette::fromPolygons(std::move(polygons), turnStep);
    return inWords(silhouette ? Puzzle::make(std::move(*silhouette)) : silhouette.error());
}

} // namespace baibian::chips
