#include "model/gomoku/match_settings.h"

namespace baibian::gomoku {

BoardVariant MatchSettings::variant() const
{
    const auto stored = parseVariant(m_settings.value(boardSetting).toString().toStdString());
    return stored && isGomoku(*stored) ? *stored : usualGomoku;
}

void MatchSettings::setSide(int side)
{
    const bool keepsRule = side == usualGomoku.width || variant().rule != Rule::Renju;
    setVariant(gomokuVariant(side, keepsRule ? variant().rule : Rule::Freestyle));
}

void MatchSettings::setRule(int rule)
{
    const auto chosen = static_cast<Rule>(rule);
    setVariant(gomokuVariant(chosen == Rule::Renju ? usualGomoku.width : side(), chosen));
}

Board MatchSettings::emptyBoard() const
{
    Board board(variant());
    if (usesSwap2())
        board.opening() = Swap2::begun();
    return board;
}

void MatchSettings::showOpponent(const Opponent& opponent)
{
    m_shownOpponent = opponent;
    emit changed();
}

// The usual board keeps its key from version 1. The others must not share one with tic-tac-toe.
QString MatchSettings::saveKey() const
{
    return (variant() == usualGomoku ? "" : "gomoku-")
           + QString::fromStdString(variantText(variant()));
}

QStringList MatchSettings::levelTitles()
{
    QStringList titles = OpponentLevels::titles();
    for (int level = 1; level < titles.size(); ++level)
        titles[level].prepend(QString::number(level) + ' ');
    return titles;
}

Opponent MatchSettings::opponentForNewGame() const
{
    const QVariant stored = m_settings.value(opponentSetting);
    if (stored.isValid())
        return Opponent::fromText(stored.toString());
    return m_shownOpponent.value_or(
        Opponent{OpponentLevels::storedFor(m_player.isBeginner() ? 1 : 3)});
}

void MatchSettings::store(const char* setting, const QJsonValue& value)
{
    if (m_settings.values().value(QLatin1String(setting)) == value)
        return;
    m_settings.setValue(setting, value);
    emit changed();
}

void MatchSettings::choose(const Opponent& opponent)
{
    store(opponentSetting, opponent.toText());
    showOpponent(opponent);
    emit opponentChosen();
}

} // namespace baibian::gomoku
