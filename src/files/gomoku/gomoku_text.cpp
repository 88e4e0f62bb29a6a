#include "files/gomoku/gomoku_text.h"

namespace baibian::gomoku {

QString GomokuText::colorName(Mark mark)
{
    return mark == Mark::X ? tr("Black") : tr("White");
}

QString GomokuText::ruleName(Rule rule)
{
    return std::array{tr("Freestyle"), tr("Standard"), tr("Renju")}.at(
        static_cast<std::size_t>(rule));
}

QString GomokuText::stateOf(const Board& board, std::optional<Mark> winner)
{
    if (winner)
        return tr("%1 has won").arg(colorName(*winner));
    return board.isFinished() ? tr("Draw") : tr("%1 to move").arg(colorName(board.turn()));
}

QString GomokuText::foulText(Foul foul)
{
    return std::array{tr("Forbidden for Black: it would make six or more in a row."),
                      tr("Forbidden for Black: it would make two fours."),
                      tr("Forbidden for Black: it would make two open threes.")}
        .at(static_cast<std::size_t>(foul));
}

QString GomokuText::headlineOf(const Mistake& mistake, std::size_t index, int side)
{
    QString text = tr("Move %1 lost; %2 holds.");
    if (mistake.kind == Mistake::Kind::MissedWin)
        text = tr("Move %1 missed a win with %2.");
    else if (mistake.kind == Mistake::Kind::Slip)
        text = tr("Move %1 looks weak; %2 looks better.");
    return text.arg(index + 1).arg(QString::fromStdString(pointName(mistake.better, side)));
}

QString GomokuText::certaintyOf(const Mistake& mistake)
{
    return std::array{tr("The loss is proved. That the other move holds is a guess."),
                      tr("The win is proved. That the move gave it up is a guess."),
                      tr("This is a guess.")}
        .at(static_cast<std::size_t>(mistake.kind));
}

} // namespace baibian::gomoku
