#include "model/tictactoe/match_status.h"

namespace baibian::tictactoe {

MatchStatus::MatchStatus(const MatchSession& session, Settings& settings)
    : m_session(session), m_settings(settings)
{
    connect(&session, &Session::changed, this, &MatchStatus::changed);
}

QStringList MatchStatus::names() const
{
    if (!m_session.opponent().isComputer())
        return {tr("Player 1"), tr("Player 2")};
    const auto nameOf = [this](Mark mark) { return isComputer(mark) ? tr("Computer") : tr("You"); };
    return {nameOf(Mark::X), nameOf(Mark::O)};
}

QStringList MatchStatus::states() const
{
    QStringList texts(2);
    if (m_session.isUnderWay()) {
        const Mark mark = m_session.position().turn();
        QString& text = texts[static_cast<int>(mark)];
        if (m_session.phase() == Session::Answering)
            text = tr("To move");
        else
            text = isComputer(mark) ? tr("Thinking…") : tr("Your turn");
    }
    return texts;
}

QString MatchStatus::turn() const
{
    return m_session.isUnderWay() ? letterOf(m_session.position().turn()) : QString();
}

QString MatchStatus::result() const
{
    if (m_session.phase() != Session::Finished && m_session.phase() != Session::Answered)
        return {};
    const auto winner = m_session.position().winner();
    if (!winner)
        return tr("Draw");
    if (m_session.phase() == Session::Answered && m_session.opponent().isComputer())
        return tr("%1 wins").arg(letterOf(*winner));
    if (m_session.opponent().isComputer())
        return isComputer(*winner) ? tr("The computer wins") : tr("You win");
    return winner == Mark::X ? tr("Player 1 wins") : tr("Player 2 wins");
}

QList<int> MatchStatus::tally() const
{
    QList<int> counts(3);
    const QList<Record> games = m_session.records()
                                    .all(m_session.recordKey())
                                    .mid(m_settings.value(tallySetting()).toInt());
    for (const Record& game : games) {
        const Outcome& outcome = game.outcome;
        if (outcome.stats.value("level") != m_session.opponent().level)
            continue;
        // Against the computer, a win counts for the player even if they have changed sides since.
        const bool isForX = m_session.opponent().isComputer()
                                ? (outcome.ending == Outcome::Ending::Lost) == isComputer(Mark::X)
                                : outcome.stats.value("winner") == 1;
        if (outcome.ending == Outcome::Ending::Drawn)
            ++counts[2];
        else
            ++counts[isForX ? 0 : 1];
    }
    return counts;
}

std::function<void()> MatchStatus::resetTally()
{
    const auto countFrom = [this, setting = tallySetting()](qsizetype firstGame) {
        m_settings.setValue(setting, firstGame);
        emit changed();
    };
    const int before = m_settings.value(tallySetting()).toInt();
    countFrom(m_session.records().all(m_session.recordKey()).size());
    return std::bind_front(countFrom, before);
}

QString MatchStatus::tallySetting() const
{
    return QString("tictactoe/tallyFrom/%1/%2")
        .arg(m_session.recordKey())
        .arg(m_session.opponent().level);
}

} // namespace baibian::tictactoe
