#include "files/chips/level_records.h"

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

} // namespace baibian::chips
