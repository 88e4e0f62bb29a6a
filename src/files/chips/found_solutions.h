#pragma once

#include "engine/chips/fitting.h"
#include "files/core/store.h"

namespace baibian::chips {

/// The different solutions of one level that the player has found.
struct FoundSolutions {
    static constexpr Format format{"baibian-chips-finds", 1};

    std::vector<Seats> solutions;

    static std::optional<FoundSolutions> fromJson(const Puzzle& puzzle, const QJsonObject& object);
    QJsonObject toJson() const;

    /// False if it is known already.
    bool add(const Puzzle& puzzle, const Seats& solution);
};

} // namespace baibian::chips
