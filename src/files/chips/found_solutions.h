#pragma once

#include "engine/chips/placement_rules.h"
#include "files/core/file_store.h"
#include <QCoreApplication>

namespace baibian::chips {

/// The different solutions of one level that the player has found.
struct FoundSolutions {
    static constexpr FileFormat format{"baibian-chips-finds", 1};

    std::vector<PlacedChips> solutions;

    static std::optional<FoundSolutions> fromJson(const Puzzle& puzzle, const QJsonObject& object,
                                                  DroppedEntries& dropped);
    QJsonObject toJson() const;

    /// Adds the solution as the last one, or moves it there if it was already known.
    void add(const Puzzle& puzzle, const PlacedChips& solution);

    Q_DECLARE_TR_FUNCTIONS(FoundSolutions)
};

} // namespace baibian::chips
