#pragma once

#include "files/chips/book.h"

#include <QStringList>

namespace baibian::chips {

/// A pack with only valid levels, and the key of each.
struct PlayablePack {
    QString id;
    Pack pack;
    QStringList keys;
    std::optional<Book> book; ///< If it was made in the editor.

    PlayablePack(QString packId, Pack validLevels);
    PlayablePack(QString packId, const Book& source);

    int size() const { return static_cast<int>(keys.size()); }
    const Puzzle& puzzle(int level) const { return *pack.levels[level].puzzle; }
    /// The levels of its book that can't be played yet.
    int draftCount() const { return book ? static_cast<int>(book->drafts.size()) - size() : 0; }
};

using SharedPack = std::shared_ptr<const PlayablePack>;

/// One level of one pack.
struct Place {
    SharedPack pack;
    int level = 0;

    QString name() const { return nameOrNumber(pack->pack.levels[level].name.text(), level + 1); }
};

QString codeOf(const Puzzle& puzzle);

} // namespace baibian::chips
