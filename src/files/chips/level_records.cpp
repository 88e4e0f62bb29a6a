#include "files/chips/level_records.h"
#include "files/chips/generated_levels.h"
#include "files/chips/playable_pack.h"

namespace baibian::chips {

QString recordKeyOf(const QString& levelKey, TangramStyle style)
{
    return style == TangramStyle::Silhouette ? levelKey : levelKey + '-' + nameOf(style);
}

std::optional<TangramStyle> hardestSolvedStyle(const Records& records, const QString& levelKey)
{
    for (const TangramStyle style : tangramStyles) {
        if (records.contains(recordKeyOf(levelKey, style)))
            return style;
    }
    return std::nullopt;
}

bool hasStar(const Records& records, const QString& levelKey)
{
    return std::ranges::any_of(tangramStyles, [&](TangramStyle style) {
        return records.best(recordKeyOf(levelKey, style), false).has_value();
    });
}

int dailyStreak(const Records& records, QDate today, const std::stop_token& stop)
{
    const auto isSolvedOn = [&](QDate date) {
        return isSolved(records, keyOf(*dailyLevel(date).puzzle));
    };
    // Today's puzzle does not break the streak while it is still unsolved.
    int streak = isSolvedOn(today) ? 1 : 0;
    for (QDate date = today.addDays(-1); !stop.stop_requested() && isSolvedOn(date);
         date = date.addDays(-1))
        ++streak;
    return streak;
}

} // namespace baibian::chips
