#pragma once

#include "files/core/file_store.h"
#include "files/core/localized_name.h"
#include <QCoreApplication>

namespace baibian::chips {

/// Whether the text is a valid pack id. An id becomes a file name, so it has only lowercase letters
/// and digits.
bool isPackId(const QString& text);

/// The packs that the player has added, in order, and the level that was open last.
struct LibraryIndex {
    static constexpr FileFormat format{"baibian-chips-library", 1};

    struct Entry {
        QString id;
        LocalizedName name;
    };
    struct Bookmark {
        QString pack;
        int level = 0;
        QString key;

        bool operator==(const Bookmark&) const = default;
    };

    QList<Entry> packs;
    Bookmark bookmark;

    static std::optional<LibraryIndex> fromJson(const QJsonObject& object, DroppedEntries& dropped);
    QJsonObject toJson() const;

    Q_DECLARE_TR_FUNCTIONS(LibraryIndex)
};

} // namespace baibian::chips
