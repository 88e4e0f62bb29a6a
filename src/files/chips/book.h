#pragma once

#include "engine/chips/sketch.h"
#include "files/chips/pack.h"
#include "files/core/store.h"

namespace baibian::chips {

/// What is known about a level.
enum class Fitness {
    Unchecked,
    Incomplete, ///< It doesn't add up to its chips.
    Unsolvable,
    Undecided, ///< The search ran out of time.
    Solvable,
};

/// A level in the editor.
struct Draft {
    Name name;
    Sketch sketch;
    Fitness fitness = Fitness::Unchecked;
    std::optional<Puzzle> puzzle; ///< Unless it is incomplete.

    Draft(Name levelName, Sketch levelSketch);
};

/// A pack that the player makes. It stays on this machine; what is shared is pack().
struct Book {
    static constexpr Format format{"baibian-chips-book", 1};
    static constexpr int maxDrafts = 1000;

    Name name;
    QList<Draft> drafts;

    static std::optional<Book> fromJson(const QJsonObject& object);
    QJsonObject toJson() const;

    /// Only the levels that have been proved solvable.
    Pack pack() const;
    /// Which draft a level of pack() is.
    int draftOfLevel(int level) const;
    /// -1 if it isn't in pack().
    int levelOfDraft(int draft) const;
};

} // namespace baibian::chips
