#pragma once

#include "files/chips/draft_pack.h"

#include <QStringList>

namespace baibian::chips {

/// A pack that contains only valid levels, with the key under which each level's save is stored.
struct PlayablePack {
    QString id;
    Pack pack;
    QStringList keys;
    std::optional<DraftPack> draftPack; ///< This is set if the pack was made in the editor.

    PlayablePack(QString packId, Pack validLevels);
    PlayablePack(QString packId, const DraftPack& source);

    int size() const { return static_cast<int>(keys.size()); }
    const Puzzle& puzzle(int level) const { return *pack.levels[level].puzzle; }
    /// Returns how many levels of the edited pack cannot be played yet.
    int draftCount() const
    {
        return draftPack ? static_cast<int>(draftPack->drafts.size()) - size() : 0;
    }
};

using SharedPack = std::shared_ptr<const PlayablePack>;

/// Refers to one level of one pack.
struct LevelRef {
    SharedPack pack;
    int level = 0;

    QString name() const { return nameOrNumber(pack->pack.levels[level].name.text(), level + 1); }
    const LevelPresentation& details() const { return pack->pack.levels[level].details; }
};

QString codeOf(const Puzzle& puzzle);
/// Returns the key under which the puzzle's save, records and found solutions are stored.
QString keyOf(const Puzzle& puzzle);

} // namespace baibian::chips
