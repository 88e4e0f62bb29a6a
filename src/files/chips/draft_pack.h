#pragma once

#include "engine/chips/board_draft.h"
#include "files/chips/pack.h"
#include "files/core/file_store.h"
#include <QCoreApplication>

namespace baibian::chips {

/// Whether a level in the editor can be played, as far as is known.
enum class LevelStatus {
    Unchecked,
    Incomplete, ///< The board's area differs from that of its chips.
    Unsolvable,
    Undecided, ///< The search ran out of time.
    Solvable,
};

/// A level in the editor.
struct DraftLevel {
    LocalizedName name;
    BoardDraft boardDraft;
    LevelStatus status = LevelStatus::Unchecked;
    std::optional<Puzzle> puzzle; ///< It is empty while the level is incomplete.
    LevelPresentation details;
    /// A tangram that was copied from elsewhere shows only its outline, until its chips are asked
    /// for.
    bool hidesSolution = false;

    DraftLevel(LocalizedName levelName, BoardDraft levelBoard, LevelPresentation levelDetails = {});
};

/// A pack that the player is editing, including unfinished levels. Only the result of pack() is
/// ever exported.
struct DraftPack {
    static constexpr FileFormat format{"baibian-chips-book", 1};
    static constexpr int maxDrafts = 1000;

    LocalizedName name;
    QList<DraftLevel> drafts;
    LocalizedName author;

    static std::optional<DraftPack> fromJson(const QJsonObject& object, DroppedEntries& dropped);
    QJsonObject toJson() const;

    /// Returns a playable pack of the levels that have been proved solvable.
    Pack pack() const;
    /// Converts the index of a level in pack() to its index in `drafts`.
    int draftOfLevel(int level) const;
    /// Converts an index in `drafts` to the level's index in pack(), or -1 if it is not there.
    int levelOfDraft(int draft) const;

    Q_DECLARE_TR_FUNCTIONS(DraftPack)
};

} // namespace baibian::chips
