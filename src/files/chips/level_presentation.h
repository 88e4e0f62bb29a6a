#pragma once

#include "files/core/localized_name.h"

#include <QJsonObject>
#include <array>

namespace baibian::chips {

/// How much of a solution a tangram's figure shows, from the least to the most.
enum class TangramStyle { Silhouette, Lines, Colored };
inline constexpr std::array tangramStyles{TangramStyle::Silhouette, TangramStyle::Lines,
                                          TangramStyle::Colored};
/// Packs, saves and records call the styles by these names.
inline constexpr std::array tangramStyleNames{"silhouette", "lines", "coloured"};

std::optional<TangramStyle> tangramStyleNamed(const QString& name);
QString nameOf(TangramStyle style);

/// How a level is presented. None of this is part of its puzzle, so it never changes its key.
struct LevelPresentation {
    LocalizedName instruction;
    LocalizedName world; ///< If this is set, the level is the first of a world with that name.
    bool hasQuarterTurns = false;
    std::optional<TangramStyle> style; ///< A tangram opens in this style.

    /// Reads the keys of a level. A value of the wrong type is ignored, as an unknown key is.
    static LevelPresentation fromJson(const QJsonObject& level);
    void addTo(QJsonObject& level) const;
};

} // namespace baibian::chips
