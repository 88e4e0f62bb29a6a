#pragma once

#include "files/core/import_source.h"
#include "files/core/players/player_profile.h"

namespace baibian {

/// The content of a file that takes players to another computer.
struct PlayerExport {
    static constexpr FileFormat format{"baibian-players", 1};
    static constexpr auto suffix = "baibian-players";
    static constexpr qint64 maxMiB = 256;
    static constexpr qint64 maxBytes = maxMiB << 20;

    struct Entry {
        PlayerProfile profile;
        QJsonObject settings;
        FileContents files; ///< The paths are relative to the player's folder.

        bool operator==(const Entry&) const = default;
    };

    QList<Entry> players;
    FileContents sharedFiles;

    /// Whether the source's content or its name says that it is such a file.
    static bool matches(const ImportSource& source);
    /// This and fromBytes() return the cause if the file is refused.
    static Result<PlayerExport, QString> read(const QString& path);
    static Result<PlayerExport, QString> fromBytes(const QByteArray& bytes);

    QByteArray toBytes() const;
    /// Writes the file, and returns the cause if that fails.
    std::optional<QString> write(const QString& path) const;

    bool operator==(const PlayerExport&) const = default;

    Q_DECLARE_TR_FUNCTIONS(PlayerExport)
};

} // namespace baibian
