#include "model/falling/mode_text.h"

#include <QLocale>

namespace baibian::falling {

QString grouped(qint64 number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

QString rateText(double count, double units)
{
    return units > 0 ? QLocale().toString(count / units, 'f', 2) : "–";
}

QString ModeText::title(ModeId mode)
{
    const std::array titles{tr("Classic"), tr("Marathon"), tr("Sprint"), tr("Practice"),
                            tr("Dig"),     tr("Ultra"),    tr("Versus"), tr("Puzzles")};
    return titles.at(static_cast<std::size_t>(mode));
}

QString ModeText::goal(ModeId mode)
{
    const std::array goals{tr("Fill rows to clear them, for as long as you can."),
                           tr("Clear 150 rows. Every ten make the pieces fall faster."),
                           tr("Clear 40 rows as fast as you can."),
                           tr("Nothing falls until you drop it, and you can undo."),
                           tr("Clear all the grey rows as fast as you can."),
                           tr("Score as much as you can in two minutes."),
                           tr("Clear rows to fill the other well. Three rounds win."),
                           tr("A few pieces, one goal and no hurry.")};
    return goals.at(static_cast<std::size_t>(mode));
}

QString ModeText::goal(const Task& task)
{
    switch (task.kind) {
    case Task::Rows:
        return tr("Clear %n row(s).", nullptr, task.count);
    case Task::RowsAtOnce:
        return tr("Clear %n row(s) with one piece.", nullptr, task.count);
    case Task::Combo:
        return tr("Clear a row with each of %n piece(s), one after another.", nullptr, task.count);
    case Task::TSpin:
        return tr("Clear %n row(s) with a T-spin.", nullptr, task.count);
    case Task::PerfectClear:
        return tr("Leave the well empty.");
    default:
        return goal(ModeId::Dig);
    }
}

QString ModeText::chapterTitle(int chapter)
{
    return QStringList{tr("One piece"),       tr("Several pieces"), tr("Hold"),
                       tr("Slide and twist"), tr("Combos"),         tr("First T-spins"),
                       tr("Build a T-spin"),  tr("Perfect clears")}
        .value(chapter);
}

QString ModeText::chapterLesson(int chapter)
{
    return QStringList{tr("Move the piece, turn it and drop it."),
                       tr("Look at the next pieces before you drop the first."),
                       tr("Put a piece aside, and play it later."),
                       tr("Let a piece down, and then slide or turn it under a ledge."),
                       tr("Every piece has to clear a row."),
                       tr("Let the T down on its side, and turn it into the slot."),
                       tr("Make the slot and its roof first."),
                       tr("Fit the pieces so that nothing is left.")}
        .value(chapter);
}

QString ModeText::opponent(int computerLevel)
{
    return computerLevel == 0 ? tr("Two people") : tr("Computer, level %1").arg(computerLevel);
}

} // namespace baibian::falling
