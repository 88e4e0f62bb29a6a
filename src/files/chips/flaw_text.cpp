#include "files/chips/flaw_text.h"

#include "files/chips/pack.h"

namespace baibian::chips {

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
    }
    Q_UNREACHABLE();
}

QString FlawText::noSolution()
{
    return tr("the chips can’t fill this board in any way");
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
    auto puzzle = Puzzle::make(std::move(board), std::move(chipSet));
    if (!puzzle)
        return FlawText::of(puzzle.error());
    return std::move(*puzzle);
}

} // namespace baibian::chips
