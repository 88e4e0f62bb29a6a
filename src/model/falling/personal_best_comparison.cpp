#include "model/falling/personal_best_comparison.h"

#include "model/falling/mode_text.h"
#include "model/falling/result_text.h"

#include <QLocale>

namespace baibian::falling {

PersonalBestComparison::PersonalBestComparison(const FallingSession& session, const GameLoop& loop,
                                               const Scoreboard& own, const Scoreboard& rival)
    : m_session(session), m_loop(loop), m_own(own), m_rival(rival)
{
    connect(&loop, &GameLoop::stageChanged, this, &PersonalBestComparison::changed);
    connect(&loop, &GameLoop::locked, this, [this] {
        const std::int64_t rowsPastSplit = position().stats.rows % FallingSession::rowsPerSplit;
        if (mode().id == ModeId::Sprint && rowsPastSplit < position().lastClear.rows)
            emit changed();
    });
}

QString PersonalBestComparison::best() const
{
    if (!isRanked())
        return {};
    const QList<Record> games = ranking();
    return games.isEmpty() ? "–" : ResultText::result(mode(), games.first());
}

QVariantList PersonalBestComparison::splits() const
{
    using std::chrono::milliseconds;
    if (mode().id != ModeId::Sprint)
        return {};
    QList<Record> others = ranking();
    if (const auto own = m_session.finishedRecord())
        others.removeOne(*own);
    const Record best = others.value(0);
    const QList<milliseconds> times = m_session.splits();
    const int count = mode().goal.value_or(0) / FallingSession::rowsPerSplit;

    QVariantList rows;
    for (int index = 0; index < count; ++index) {
        // The last split is the result, which records from before there were splits also have.
        const bool isLast = index == count - 1;
        const milliseconds bestTime =
            isLast ? best.time
                   : milliseconds(best.outcome.stats.value(FallingSession::splitName(index)));
        const bool isReached = index < times.size();
        const milliseconds time =
            isLast && isReached ? m_session.time() : times.value(index, bestTime);
        const double difference = std::chrono::duration<double>(time - bestTime).count();
        rows.append(
            QVariantMap{{"rows", (index + 1) * FallingSession::rowsPerSplit},
                        {"time", time.count() > 0 ? preciseClockText(time) : "–"},
                        {"isReached", isReached},
                        {"difference", isReached && bestTime.count() > 0
                                           ? (difference < 0 ? "−" : "+")
                                                 + QLocale().toString(std::abs(difference), 'f', 3)
                                           : QString()},
                        {"isAhead", difference < 0}});
    }
    return rows;
}

QString PersonalBestComparison::title() const
{
    if (mode().id == ModeId::Versus)
        return tr("%1 wins!").arg(m_own.hasWonRound() ? m_own.name() : m_rival.name());
    if (!position().hasReachedGoal())
        return tr("Game over");
    return mode().timeLimit ? tr("Time is up") : tr("You made it!");
}

QString PersonalBestComparison::result() const
{
    if (mode().id == ModeId::Versus)
        return QString("%1 : %2").arg(m_own.roundsWon()).arg(m_rival.roundsWon());
    if (!mode().isRace)
        return grouped(position().stats.score);
    return position().hasReachedGoal() ? m_own.time() : m_own.rows();
}

QString PersonalBestComparison::verdict() const
{
    if (rank() == 1)
        return mode().isRace ? tr("Your best time yet") : tr("Your best score yet");
    if (rank() > 1)
        return tr("Number %1 among your best").arg(rank());
    if (isRanked() && (m_session.isRestarted() || m_session.isPasted()))
        return tr("A game with known pieces stays out of the high scores");
    return m_session.isAssisted() ? tr("With a little help") : QString();
}

QVariantList PersonalBestComparison::figures() const
{
    const GameStats& stats = position().stats;
    QVariantList table;
    const auto add = [&](const QString& title, qint64 value) {
        table.append(QStringList{title, grouped(value)});
    };
    add(tr("Pieces"), stats.pieces);
    add(tr("Four rows"), stats.quads);
    if (mode().rules.scoring.hasBonuses) {
        add(tr("T-spins"), stats.spins);
        add(tr("Longest combo"), stats.longestCombo);
    }
    return mode().id == ModeId::Versus ? QVariantList() : table;
}

int PersonalBestComparison::rank() const
{
    constexpr int lowestRank = 5;
    const auto record = m_session.finishedRecord();
    if (!record || !isRanked() || m_session.recordKey() != m_session.rankingKey())
        return 0;
    const int place = static_cast<int>(ranking().indexOf(*record)) + 1;
    return place <= lowestRank ? place : 0;
}

bool PersonalBestComparison::isNewBest() const
{
    return rank() == 1 && position().stats.rows > 0;
}

bool PersonalBestComparison::isSolvedPuzzle() const
{
    return mode().id == ModeId::Puzzle && position().isTaskDone && m_session.info().recorded;
}

bool PersonalBestComparison::isRanked() const
{
    return m_session.phase() != Session::Loading && mode().hasGravity
           && mode().id != ModeId::Versus;
}

QList<Record> PersonalBestComparison::ranking() const
{
    return ResultText::ranking(mode(), m_session.records().all(m_session.rankingKey()));
}

} // namespace baibian::falling
