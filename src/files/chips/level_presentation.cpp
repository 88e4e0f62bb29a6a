#include "files/chips/level_presentation.h"

#include <algorithm>

namespace baibian::chips {

std::optional<TangramStyle> tangramStyleNamed(const QString& name)
{
    const auto* found = std::ranges::find_if(
        tangramStyleNames, [&](const char* known) { return name == QLatin1String(known); });
    if (found == tangramStyleNames.end())
        return std::nullopt;
    return static_cast<TangramStyle>(found - tangramStyleNames.begin());
}

QString nameOf(TangramStyle style)
{
    return tangramStyleNames.at(static_cast<std::size_t>(style));
}

LevelPresentation LevelPresentation::fromJson(const QJsonObject& level)
{
    const auto textOf = [&](const char* key) {
        return LocalizedName::fromJson(level[key]).value_or(LocalizedName());
    };
    return {textOf("instruction"), textOf("world"),
            !level.contains("shape") && level["turn"].toDouble() == 90,
            tangramStyleNamed(level["style"].toString())};
}

void LevelPresentation::addTo(QJsonObject& level) const
{
    if (!instruction.isEmpty())
        level.insert("instruction", instruction.toJson());
    if (!world.isEmpty())
        level.insert("world", world.toJson());
    if (hasQuarterTurns && !level.contains("shape"))
        level.insert("turn", 90);
    if (style)
        level.insert("style", nameOf(*style));
}

} // namespace baibian::chips
