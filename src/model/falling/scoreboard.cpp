#include "model/falling/scoreboard.h"

#include <QLocale>

namespace baibian::falling {

QString grouped(qint64 number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

Scoreboard::Scoreboard(const FallingSession& session, const GameLoop& loop, const Player& player)
    : m_session(session), m_loop(loop), m_player(player)
{
    connect(&player, &Player::changed, this, &Scoreboard::changed);
    connect(&player, &Player::changed, this, &Scoreboard::summaryChanged);
    connect(&loop, &GameLoop::positionChanged, this, &Scoreboard::changed);
    connect(&loop, &GameLoop::positionChanged, this, &Scoreboard::scoreChanged);
    connect(&loop, &GameLoop::moved, this, &Scoreboard::scoreChanged);
    connect(&loop, &GameLoop::stageChanged, this, &Scoreboard::summaryChanged);
    connect(&loop, &GameLoop::locked, this, &Scoreboard::announce);
}

QString Scoreboard::score() const
{
    return grouped(position().stats.score
                   + position().dropPointsOf(m_loop.controller().activePiece().move));
}

QString Scoreboard::level() const
{
    return position().mode->levelsUp ? QString::number(position().level()) : QString();
}

QString Scoreboard::rows() const
{
    const auto goal = position().mode->goal;
    const QString done = grouped(position().stats.rows);
    return goal ? done + '/' + QString::number(*goal) : done;
}

QString Scoreboard::result() const
{
    if (!isRace())
        return score();
    return hasWon() ? m_session.exactTimeText() : rows();
}

QVariantList Scoreboard::summary() const
{
    const GameStats& stats = position().stats;
    const double seconds = std::chrono::duration<double>(m_session.time()).count();
    QVariantList table;
    const auto add = [&](const QString& title, const QString& value) {
        table.append(QStringList{title, value});
    };
    if (isRace())
        add(tr("Score"), grouped(stats.score));
    else
        add(tr("Rows"), grouped(stats.rows));
    if (showsTime() && (!isRace() || !hasWon()))
        add(tr("Time"), m_session.timeText());
    add(tr("Pieces"), grouped(stats.pieces));
    if (showsTime() && seconds >= 1 && position().mode->hasGravity)
        add(tr("Pieces a second"),
            QLocale().toString(static_cast<double>(stats.pieces) / seconds, 'f', 2));
    add(tr("Four rows"), grouped(stats.quads));
    if (position().rules().scoring.hasBonuses) {
        add(tr("T-spins"), grouped(stats.spins));
        add(tr("Longest combo"), grouped(stats.longestCombo));
    }
    return table;
}

void Scoreboard::announce()
{
    const ClearResult& clear = position().lastClear;
    const std::array sizes{QString(), tr("Single"), tr("Double"), tr("Triple"), tr("Four rows")};
    QStringList achievements;
    if (clear.isPerfect)
        achievements << tr("Perfect clear");
    if (clear.spin != Spin::None)
        achievements << (clear.spin == Spin::Mini ? tr("Mini T-spin") : tr("T-spin"));
    if (clear.rows > 0)
        achievements << sizes.at(clear.rows);
    if (clear.isBackToBack)
        achievements << tr("Back-to-back");
    if (clear.combo > 0)
        achievements << tr("Combo %1").arg(clear.combo);
    if (position().mode->levelsUp && !position().isFinished()
        && position().stats.rows % rowsPerLevel < clear.rows)
        achievements << tr("Up to level %1").arg(position().level());
    if (!achievements.isEmpty())
        emit announced(achievements, '+' + grouped(clear.points));
}

} // namespace baibian::falling
