#include "model/sliding/records_model.h"

namespace baibian::sliding {

RecordsModel::RecordsModel(const SlidingSession& session, const TileHintPresenter& hints)
    : m_session(session), m_hints(hints)
{
    connect(&hints, &TileHintPresenter::changed, this, &RecordsModel::changed);
}

QVariantList RecordsModel::rows() const
{
    const Records& records = m_session.records();
    const QString key = m_session.recordKey();
    const auto row = [](const QString& title, const QString& value) {
        return QVariant(QStringList{title, value.isEmpty() ? "–" : value});
    };
    const auto average = [&](int count) {
        const auto time = records.averageOfLast(key, count);
        return row(tr("Average of %1").arg(count), time ? exactClockText(*time) : QString());
    };
    const auto best = [&](bool assisted) {
        const auto record = records.best(key, assisted);
        return record ? exactClockText(record->time) : QString();
    };
    const auto fewest = records.fewestMoves(key);
    return {row(tr("Best time"), best(false)),
            row(tr("Fewest moves"), fewest ? QString::number(*fewest) : QString()), average(5),
            average(12), row(tr("Best, assisted"), best(true))};
}

QString RecordsModel::shortestRemark() const
{
    const auto moves = shortestPossible();
    return moves ? tr("Shortest possible: %1").arg(*moves) : QString();
}

} // namespace baibian::sliding
