#include "model/falling/high_scores.h"

#include "model/falling/scoreboard.h"

#include <QLocale>

namespace baibian::falling {
namespace {

constexpr int highScoreCount = 5;

} // namespace

HighScores::HighScores(const FallingSession& session, const GameLoop& loop)
    : m_session(session), m_loop(loop)
{
    connect(&loop, &GameLoop::stageChanged, this, &HighScores::changed);
}

QVariantList HighScores::best() const
{
    QVariantList table;
    const QList<Record> games = ranking(false);
    for (int place = 0; place < highScoreCount; ++place) {
        const bool isTaken = place < games.size();
        const QString day =
            isTaken ? QLocale().toString(games[place].date.toLocalTime(), tr("d MMM")) : "";
        table.append(QStringList{QString("%1.  %2").arg(place + 1).arg(day),
                                 isTaken ? resultOf(games[place]) : "–"});
    }
    return table;
}

QVariantList HighScores::assisted() const
{
    const QList<Record> games = ranking(true);
    return games.isEmpty() ? QVariantList()
                           : QVariantList{QStringList{tr("Assisted"), resultOf(games.first())}};
}

int HighScores::rank() const
{
    const QList<Record> games = m_session.records().all(keyOf(*position().mode));
    // Comparing the times tells whether the latest record belongs to the game that is showing.
    if (!position().isFinished() || games.isEmpty() || games.last().time != m_session.time())
        return 0;
    const int place = static_cast<int>(ranking(false).indexOf(games.last())) + 1;
    return place <= highScoreCount ? place : 0;
}

QString HighScores::verdict() const
{
    if (rank() == 1)
        return isRace() ? tr("Your best time yet") : tr("Your best score yet");
    if (rank() > 1)
        return tr("Number %1 among your best").arg(rank());
    if (m_session.isReplay())
        return tr("A replay stays out of the high scores");
    return m_session.isAssisted() ? tr("With a little help") : QString();
}

QList<Record> HighScores::ranking(bool assisted) const
{
    const auto scoreOf = [](const Record& record) { return record.outcome.stats.value("score"); };
    QList<Record> games = m_session.records().all(keyOf(*position().mode));
    games.removeIf([&](const Record& game) {
        return game.assisted != assisted
               || (isRace() ? game.outcome.ending != Outcome::Ending::Won : scoreOf(game) == 0);
    });
    std::ranges::stable_sort(games, [&](const Record& a, const Record& b) {
        return isRace() ? a.time < b.time : scoreOf(a) > scoreOf(b);
    });
    return games;
}

QString HighScores::resultOf(const Record& record) const
{
    return isRace() ? exactClockText(record.time) : grouped(record.outcome.stats.value("score"));
}

} // namespace baibian::falling
