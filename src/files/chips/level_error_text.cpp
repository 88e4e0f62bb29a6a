#include "files/chips/level_error_text.h"

#include "engine/chips/figure_repair.h"
#include "files/chips/pack.h"
#include "files/core/input.h"

namespace baibian::chips {
namespace {

Result<Puzzle, QString> inWords(Result<Puzzle, PuzzleError> puzzle)
{
    if (!puzzle)
        return LevelErrorText::of(puzzle.error());
    return std::move(*puzzle);
}

} // namespace

QString LevelErrorText::of(const PuzzleError& error, const QStringList& rows)
{
    switch (error.kind) {
    case PuzzleError::Kind::Empty:
        return tr("it has no cells");
    case PuzzleError::Kind::TooLarge:
        return tr("it is larger than the limit of %1×%1 cells").arg(maxSide);
    case PuzzleError::Kind::RaggedRow:
        return tr("row %1 has %n cell(s), but row 1 has %2", nullptr, error.found)
            .arg(error.row + 1)
            .arg(error.expected);
    case PuzzleError::Kind::UnknownMark:
        return tr("row %1, column %2 has “%3”, but only . # and _ may be used")
            .arg(QString::number(error.row + 1), QString::number(error.column + 1),
                 firstCharacters(rows.value(error.row).mid(error.column), 1));
    case PuzzleError::Kind::Disconnected:
        return tr("its cells don’t all join along their sides");
    case PuzzleError::Kind::ChipCount:
        return tr("there must be 1 to %1 chips, not %2").arg(maxChips).arg(error.found);
    case PuzzleError::Kind::AreaMismatch:
        return tr("%n cell(s) to fill, but the chips cover %1", nullptr, error.found)
            .arg(error.expected);
    case PuzzleError::Kind::UnknownGivenChip:
        return tr("row %1, column %2 has “%3”, but a capital letter is a given chip, and the last "
                  "chip is %4")
            .arg(QString::number(error.row + 1), QString::number(error.column + 1),
                 QChar('A' + error.found), QChar('A' + error.expected - 1));
    case PuzzleError::Kind::GivenChipShape:
        return tr("the cells marked “%1” don’t have the shape of chip %2")
            .arg(QChar('A' + error.found))
            .arg(error.found + 1);
    case PuzzleError::Kind::AllChipsGiven:
        return tr("every chip is given, so there is none to place");
    case PuzzleError::Kind::TangramOnGrid:
        return tr("tangram chips need a “shape”, not a “board”");
    case PuzzleError::Kind::FlatPolygon:
        return tr("polygon %1 has no area").arg(error.row + 1);
    case PuzzleError::Kind::TooManyCorners:
        return tr("it has more than the limit of %1 corners").arg(maxCorners);
    case PuzzleError::Kind::FigureTooLarge:
        return tr("it is wider or higher than the limit of %1").arg(maxSide);
    case PuzzleError::Kind::Overlap:
        return tr("parts of the figure overlap");
    case PuzzleError::Kind::FigureArea:
        return tr("its area is %1, but the chips cover %2")
            .arg(error.found / 100.0)
            .arg(error.expected / 100.0);
    case PuzzleError::Kind::OddAngle:
        return tr("an edge runs at an angle that no turning step from 5° to 45° reaches");
    case PuzzleError::Kind::TurnStep:
        return tr("“turn” must be from 5 to 90 degrees, and go into 360 evenly");
    }
    Q_UNREACHABLE();
}

QString LevelErrorText::noSolution(const Puzzle& puzzle)
{
    return puzzle.isTangram() ? tr("the chips can’t fill this figure in any way")
                              : tr("the chips can’t fill this board in any way");
}

QString LevelErrorText::inLevel(int number, const LocalizedName& name, const QString& cause)
{
    if (name.isEmpty())
        return tr("level %1: %2").arg(QString::number(number), cause);
    return tr("level %1 “%2”: %3").arg(QString::number(number), excerpt(name.text()), cause);
}

QString LevelErrorText::noAnswerInTime()
{
    return tr("time ran out, so it is printed without an answer");
}

QString LevelErrorText::noLevels()
{
    return tr("it holds no levels");
}

QString LevelErrorText::tooManyLevels()
{
    return tr("it holds more than the limit of %L1 levels").arg(maxLevels);
}

QString LevelErrorText::droppedPackName()
{
    return tr("the pack’s name: it is not a text, or is too long");
}

QString LevelErrorText::nameTooLong()
{
    return tr("its name is longer than the limit of %1 characters").arg(LocalizedName::maxLength);
}

Result<Puzzle, QString> makePuzzle(GridDraft grid)
{
    return inWords(
        Puzzle::make(std::move(grid.board), std::move(grid.chips), std::move(grid.givens)));
}

Result<Puzzle, QString> makePuzzle(const std::vector<Polygon>& polygons,
                                   std::optional<Angle> turnStep, const SharedChipSet& chipSet)
{
    return inWords(tangramFromPolygons(polygons, turnStep, chipSet));
}

} // namespace baibian::chips
