#pragma once

#include "files/chips/level_presentation.h"
#include "files/core/records.h"

#include <stop_token>

// A tangram has separate records for each style. Grids and silhouettes use the level's own key.

namespace baibian::chips {

/// Returns the key under which a level's wins in this style are recorded.
QString recordKeyOf(const QString& levelKey, TangramStyle style);
inline QString levelKeyOf(const QString& recordKey)
{
    return recordKey.section('-', 0, 0);
}
/// Returns the least revealing style in which the level has been solved.
std::optional<TangramStyle> hardestSolvedStyle(const Records& records, const QString& levelKey);

inline bool isSolved(const Records& records, const QString& levelKey)
{
    return hardestSolvedStyle(records, levelKey).has_value();
}

/// Whether the level has been solved without help, in any style.
bool hasStar(const Records& records, const QString& levelKey);
/// Returns for how many days in a row, up to today or yesterday, the daily puzzles are solved.
int dailyStreak(const Records& records, QDate today, const std::stop_token& stop);

} // namespace baibian::chips
