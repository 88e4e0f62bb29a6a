#pragma once

#include "engine/sliding/solve_times.h"
#include "files/core/records.h"

#include <QCoreApplication>

namespace baibian::sliding {

/// The keys of the records of one size end in nothing for full shuffles, or in one of these.
inline constexpr auto easySuffix = "-easy";
inline constexpr auto practiceSuffix = "-practice";

bool isAbandoned(const Record& solve);
/// Returns the tiles moved in a second, or std::nullopt if no time has passed.
std::optional<double> tilesPerSecond(int moves, SolveTime time);
/// Returns the times that count for the averages, the oldest first. Solves with help do not.
std::vector<SolveTime> timesForAverages(const QList<Record>& solves);

/// Writes all of a player's solves as a table.
class SolveTable {
    Q_DECLARE_TR_FUNCTIONS(SolveTable)

public:
    static QByteArray toCsv(const Records& records);
};

} // namespace baibian::sliding
