#include "model/falling/scoreboard.h"

#include <QLocale>

namespace baibian::falling {
namespace {

constexpr int highScoreCount = 5;

QString grouped(qint64 number)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(number);
}

} // namespace

Scoreboard::Scoreboard(const FallingSession& session, const Runner& runner)
    : m_session(session), m_runner(runner)
{
    connect(&runner, &Runner::positionChanged, this, &Scoreboard::changed);
    connect(&runner, &Runner::positionChanged, this, &Scoreboard::scoreChanged);
    connect(&runner, &Runner::moved, this, &Scoreboard::scoreChanged);
    connect(&runner, &Runner::stageChanged, this, &Scoreboard::standingsChanged);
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

QVariantList Scoreboard::summary() const
{
    const Tally& tally = position().tally;
    const double seconds = std::chrono::duration<double>(m_session.time()).count();
    QVariantList table;
    const auto add = [&](const QString& title, const QString& value) {
        table.append(QStringList{title, value});
    };
    add(tr("Rows"), grouped(tally.rows));
    if (isRace())
        add(tr("Score"), grouped(tally.score));
    else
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

QVariantList Scoreboard::standings() const
{
    QVariantList table;
    const QList<Record> best = ranking(false);
    for (int place = 0; place < highScoreCount; ++place) {
        const bool isTaken = place < best.size();
        const QString day =
            isTaken ? QLocale().toString(best[place].date.toLocalTime(), tr("d MMM")) : "";
        table.append(QStringList{QString("%1.  %2").arg(place + 1).arg(day),
                                 isTaken ? resultOf(best[place]) : "–"});
    }
    if (const QList<Record> assisted = ranking(true); !assisted.isEmpty())
        table.append(QStringList{tr("Assisted"), resultOf(assisted.first())});
    return table;
}

int Scoreboard::rank() const
{
    const QList<Record> games = m_session.shelf().records().all(keyOf(*position().mode));
    // The time tells whether the latest record is of the game that is showing.
    if (!position().isFinished() || games.isEmpty() || games.last().time != m_session.time())
        return 0;
    const int place = static_cast<int>(ranking(false).indexOf(games.last())) + 1;
    return place <= highScoreCount ? place : 0;
}

QString Scoreboard::verdict() const
{
    if (rank() == 1)
        return isRace() ? tr("Your best time yet") : tr("Your best score yet");
    if (rank() > 1)
        return tr("Number %1 among your best").arg(rank());
    return m_session.isAssisted() ? tr("With a little help") : QString();
}

QList<Record> Scoreboard::ranking(bool assisted) const
{
    const auto scoreOf = [](const Record& record) { return record.outcome.figures.value("score"); };
    QList<Record> games = m_session.shelf().records().all(keyOf(*position().mode));
    games.removeIf([&](const Record& game) {
        return game.assisted != assisted
               || (isRace() ? game.outcome.ending != Outcome::Ending::Won : scoreOf(game) == 0);
    });
    std::ranges::stable_sort(games, [&](const Record& a, const Record& b) {
        return isRace() ? a.time < b.time : scoreOf(a) > scoreOf(b);
    });
    return games;
}

QString Scoreboard::resultOf(const Record& record) const
{
    return isRace() ? exactClockText(record.time) : grouped(record.outcome.figures.value("score"));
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
