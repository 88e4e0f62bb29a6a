#pragma once

#include "engine/sliding/solve_times.h"
#include "files/core/records.h"

#include <QCoreApplication>

namespace baibian::sliding {

/// Full shuffles are recorded under a key such as "4x4", and the others under "4x4-easy" and so on.
inline constexpr auto easySuffix = "-easy";
inline constexpr auto practiceSuffix = "-practice";

bool isAbandoned(const Record& solve);
/// Returns the tiles moved in a second, or std::nullopt if no time has passed.
std::optional<double> tilesPerSecond(int moves, SolveTime time);
/// Returns the times that count for the averages, the oldest first. Solves with help do not.
std::vector<SolveTime> timesForAverages(const QList<Record>& solves);

/// Writes all of a player's solves as a table.
class SolveCsvWriter {
    Q_DECLARE_TR_FUNCTIONS(SolveCsvWriter)

public:
    static QByteArray toCsv(const Records& records);
};

} // namespace baibian::sliding
