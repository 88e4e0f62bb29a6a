#include "model/inarow/match_status.h"

namespace baibian::inarow {

MatchStatus::MatchStatus(const MatchSession& session, const AppServices& services)
    : m_session(session), m_players(services.players), m_settings(services.settings)
{
    connect(&m_players, &PlayerRoster::changed, this, &MatchStatus::changed);
    connect(&session, &Session::changed, this, &MatchStatus::changed);
}

QStringList MatchStatus::names() const
{
    if (!m_session.opponent().isComputer())
        return byMark(m_players.namesWith(m_players.partner()));
    const QString player = showsPlayerNames() ? m_players.current()->name() : tr("You");
    return isComputer(Mark::X) ? QStringList{tr("Computer"), player}
                               : QStringList{player, tr("Computer")};
}

QStringList MatchStatus::avatars() const
{
    if (!showsPlayerNames())
        return QStringList(2);
    if (!m_session.opponent().isComputer())
        return byMark(m_players.avatarsWith(m_players.partner()));
    const QString player = m_players.current()->avatar();
    return isComputer(Mark::X) ? QStringList{"computer", player} : QStringList{player, "computer"};
}

QStringList MatchStatus::states() const
{
    QStringList texts(2);
    if (m_session.isUnderWay()) {
        const Mark mark = actingMark();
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
    return m_session.isUnderWay() ? letterOf(actingMark()) : QString();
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
    return tr("%1 wins").arg(names().at(static_cast<int>(*winner)));
}

QList<int> MatchStatus::tally() const
{
    QList<int> counts(3);
    const QList<Record> games = this->games().mid(m_settings.value(tallySetting()).toInt());
    for (const Record& game : games) {
        const Outcome& outcome = game.outcome;
        if (outcome.stats.value("level") != m_session.opponent().level
            || outcome.stats.value("partner") != m_session.partnerId())
            continue;
        // Against the computer, a win counts for the player even if they have changed sides since.
        const bool isForX = m_session.opponent().isComputer()
                                ? (outcome.ending == Outcome::Ending::Lost) == isComputer(Mark::X)
                                : outcome.stats.value("winner") == m_session.seatOf(Mark::X) + 1;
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
    countFrom(games().size());
    return std::bind_front(countFrom, before);
}

bool MatchStatus::showsPlayerNames() const
{
    return m_players.hasSeveral() || !m_players.current()->profile().name.isEmpty();
}

void MatchStatus::setEarlierGames(const QString& key, const QList<Record>& games)
{
    m_earlierGames.insert(key, games);
    emit changed();
}

QList<Record> MatchStatus::games() const
{
    const QString key = m_session.recordKey();
    return m_earlierGames.value(key) + m_session.records().all(key);
}

QString MatchStatus::tallySetting() const
{
    return tallySetting(m_session.game(), m_session.recordKey(), m_session.opponent().level,
                        m_session.partnerId());
}

QString MatchStatus::tallySetting(const QString& game, const QString& board, int level, int partner)
{
    const QString setting = tallySettingPrefix(game) + board + '/' + QString::number(level);
    return partner == 0 ? setting : setting + '/' + QString::number(partner);
}

} // namespace baibian::inarow
