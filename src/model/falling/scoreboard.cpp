#include "model/falling/scoreboard.h"

#include <QLocale>

namespace baibian::falling {

QString grouped(qint64 number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

Scoreboard::Scoreboard(const FallingSession& session, const Runner& runner)
    : m_session(session), m_runner(runner)
{
    connect(&runner, &Runner::positionChanged, this, &Scoreboard::changed);
    connect(&runner, &Runner::positionChanged, this, &Scoreboard::scoreChanged);
    connect(&runner, &Runner::moved, this, &Scoreboard::scoreChanged);
    connect(&runner, &Runner::stageChanged, this, &Scoreboard::summaryChanged);
    connect(&runner, &Runner::locked, this, &Scoreboard::announce);
}

QString Scoreboard::score() const
{
    return grouped(position().tally.score
                   + position().dropPointsOf(m_runner.controller().flight().move));
}

QString Scoreboard::level() const
{
    return position().mode->levelsUp ? QString::number(position().level()) : QString();
}

QString Scoreboard::rows() const
{
    const auto goal = position().mode->goal;
    const QString done = grouped(position().tally.rows);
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
    const Tally& tally = position().tally;
    const double seconds = std::chrono::duration<double>(m_session.time()).count();
    QVariantList table;
    const auto add = [&](const QString& title, const QString& value) {
        table.append(QStringList{title, value});
    };
    if (isRace())
        add(tr("Score"), grouped(tally.score));
    else
        add(tr("Rows"), grouped(tally.rows));
    if (!isRace() || !hasWon())
        add(tr("Time"), m_session.timeText());
    add(tr("Pieces"), grouped(tally.pieces));
    if (seconds >= 1 && position().mode->hasGravity)
        add(tr("Pieces a second"),
            QLocale().toString(static_cast<double>(tally.pieces) / seconds, 'f', 2));
    add(tr("Four rows"), grouped(tally.quads));
    if (position().rules().scoring.hasBonuses) {
        add(tr("T-spins"), grouped(tally.spins));
        add(tr("Longest combo"), grouped(tally.longestCombo));
    }
    return table;
}

void Scoreboard::announce()
{
    const Clear& clear = position().lastClear;
    const std::array sizes{QString(), tr("Single"), tr("Double"), tr("Triple"), tr("Four rows")};
    QStringList feats;
    if (clear.isPerfect)
        feats << tr("Perfect clear");
    if (clear.spin != Spin::None)
        feats << (clear.spin == Spin::Mini ? tr("Mini T-spin") : tr("T-spin"));
    if (clear.rows > 0)
        feats << sizes.at(clear.rows);
    if (clear.isBackToBack)
        feats << tr("Back-to-back");
    if (clear.combo > 0)
        feats << tr("Combo %1").arg(clear.combo);
    if (position().mode->levelsUp && !position().isFinished()
        && position().tally.rows % rowsPerLevel < clear.rows)
        feats << tr("Up to level %1").arg(position().level());
    if (!feats.isEmpty())
        emit announced(feats, '+' + grouped(clear.points));
}

} // namespace baibian::falling
