#include "files/sliding/solve_csv_writer.h"

#include "engine/sliding/notation.h"
#include "files/core/csv.h"

namespace baibian::sliding {

bool isAbandoned(const Record& solve)
{
    return solve.outcome.ending != Outcome::Ending::Won;
}

std::optional<double> tilesPerSecond(int moves, SolveTime time)
{
    return time.count() > 0 ? std::optional(moves / std::chrono::duration<double>(time).count())
                            : std::nullopt;
}

std::vector<SolveTime> timesForAverages(const QList<Record>& solves)
{
    std::vector<SolveTime> times;
    for (const Record& solve : solves) {
        if (!solve.assisted)
            times.push_back(isAbandoned(solve) ? didNotFinish : solve.time);
    }
    return times;
}

QByteArray SolveCsvWriter::toCsv(const Records& records)
{
    QList<QVariantList> rows;
    for (const QString& key : records.keys()) {
        const QString size = key.section('-', 0, 0);
        if (!parseSize(size.toStdString()))
            continue;
        QString shuffle = key.endsWith(easySuffix) ? tr("Easy") : tr("Full");
        if (key.endsWith(practiceSuffix))
            shuffle = tr("Practice");
        for (const Record& solve : records.all(key)) {
            const auto speed = tilesPerSecond(solve.moves, solve.time);
            QString result = solve.assisted ? tr("Solved with help") : tr("Solved");
            if (isAbandoned(solve))
                result = "DNF";
            rows.append({solve.date.toLocalTime(), size, shuffle, result,
                         std::chrono::duration<double>(solve.time).count(), solve.moves,
                         speed ? QVariant(*speed) : QVariant()});
        }
    }
    std::ranges::stable_sort(rows, std::less(),
                             [](const QVariantList& row) { return row.first().toDateTime(); });
    rows.prepend(
        {tr("Date"), tr("Size"), tr("Shuffle"), tr("Result"), tr("Seconds"), tr("Moves"), "TPS"});
    return csvOf(rows);
}

} // namespace baibian::sliding
