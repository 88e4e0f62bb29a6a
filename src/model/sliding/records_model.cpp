#include "model/sliding/records_model.h"

#include "model/sliding/lessons.h"
#include "model/sliding/solve_text.h"

namespace baibian::sliding {

RecordsModel::RecordsModel(SlidingSession& session, const TileHintPresenter& hints,
                           const Player& player)
    : m_session(session), m_hints(hints), m_player(player)
{
    connect(&hints, &TileHintPresenter::changed, this, &RecordsModel::remarkChanged);
    // While the clock runs, the turns per second are updated on its ticks only, so that they do not
    // flicker with every move.
    connect(&session.clock(), &PlayClock::ticked, this, &RecordsModel::tpsChanged);
    connect(&session, &Session::changed, this, [this] {
        if (!m_session.clock().isRunning() || m_session.countedMoves() == 0)
            emit tpsChanged();
    });
    connect(&session.recordStore(), &RecordStore::changed, this, &RecordsModel::changed);
}

void RecordsModel::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Restarted && m_isInMidSolve)
        recordAbandonedSolve();
    else if (event.kind == GameEvent::Restored)
        withdrawAbandonedSolve();
    if (event.beginsAttempt() || event.kind == GameEvent::Restored)
        emit changed();
    m_isInMidSolve = m_session.phase() == Session::Playing && m_session.countedMoves() > 0
                     && !m_session.info().recorded && !Lessons::indexOf(m_session.saveKey());
}

QVariantList RecordsModel::rows() const
{
    const Records& records = m_session.records();
    const QString key = m_session.recordKey();
    const auto best = [&](const QString& title, bool assisted) {
        const auto record = records.best(key, assisted);
        return QVariant(QStringList{title, record ? solveTimeText(record->time) : "–"});
    };
    const auto fewest = records.fewestMoves(key);
    return {best(tr("Best time"), false),
            QStringList{tr("Fewest moves"), fewest ? QString::number(*fewest) : "–"},
            best(tr("Best, assisted"), true)};
}

QVariantList RecordsModel::averages() const
{
    const std::vector<SolveTime> times =
        timesForAverages(m_session.records().all(m_session.recordKey()));
    QVariantList table;
    for (const int count : {5, 12, 100}) {
        const auto averages = averagesOf(times, count);
        table.append(QStringList{QString::number(count),
                                 averages ? solveTimeText(averages->present) : "–",
                                 averages ? solveTimeText(averages->best) : "–"});
    }
    return table;
}

QString RecordsModel::tps() const
{
    return tpsText(m_session.countedMoves(), m_session.time());
}

QString RecordsModel::resultRemark() const
{
    if (Lessons::indexOf(m_session.saveKey()))
        return {};
    QStringList lines;
    if (m_player.showsClock())
        lines << tps() + " TPS";
    if (const auto moves = shortestPossible())
        lines << tr("Shortest: %1").arg(*moves);
    return lines.join('\n');
}

void RecordsModel::recordAbandonedSolve()
{
    const Attempt<Rules>* attempt = m_session.earlierAttempt();
    if (attempt == nullptr || attempt->info.assisted)
        return;
    const QString key =
        attempt->info.category.isEmpty() ? m_session.saveKey() : attempt->info.category;
    const auto moves = attempt->history.moveCount() + attempt->history.undoneMoveCount();
    const Record record{attempt->info.time,
                        static_cast<int>(moves) + attempt->info.undoneMoves,
                        false,
                        QDateTime::currentDateTimeUtc(),
                        {Outcome::Ending::Lost}};
    m_session.recordStore().add(key, record, false);
    m_session.archive().add(m_session.saveKey(), key, record, *attempt);
    emit abandoned();
}

void RecordsModel::withdrawAbandonedSolve()
{
    const QList<Record> solves = m_session.records().all(m_session.recordKey());
    if (!solves.isEmpty() && isAbandoned(solves.last())
        && solves.last().time == m_session.info().time
        && solves.last().moves == m_session.countedMoves())
        m_session.recordStore().setAll(m_session.recordKey(), solves.first(solves.size() - 1));
}

} // namespace baibian::sliding
