#pragma once

#include "files/core/name.h"
#include "files/core/store.h"

namespace baibian::chips {

/// An id becomes a file name, so it has only small letters and digits.
bool isPackId(const QString& text);

/// The packs that the player has added, in order, and the level that was open last.
struct LibraryIndex {
    static constexpr Format format{"baibian-chips-library", 1};

    struct Entry {
        QString id;
        Name name;
    };
    struct Bookmark {
        QString pack;
        int level = 0;
        QString key;

        bool operator==(const Bookmark&) const = default;
    };

    QList<Entry> packs;
    Bookmark bookmark;

    static std::optional<LibraryIndex> fromJson(const QJsonObject& object);
    QJsonObject toJson() const;
};

} // namespace baibian::chips
