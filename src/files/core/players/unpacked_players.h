#pragma once

#include "files/core/players/player_export.h"

#include <QTemporaryDir>

namespace baibian {

/// An exported file that has been unpacked into a temporary folder inside the data folder. From
/// there each part is moved into place in one step, so that a kill never leaves half a player.
class UnpackedPlayers {
    Q_DECLARE_TR_FUNCTIONS(UnpackedPlayers)

public:
    using Pointer = std::shared_ptr<const UnpackedPlayers>;

    /// Unpacks the players, and those files of `sharedFolders` that the data folder lacks. It
    /// returns the cause if that fails.
    static Result<Pointer, QString> unpack(PlayerExport content, const QDir& dataFolder,
                                           const QStringList& sharedFolders,
                                           const std::stop_token& stop);

    /// Deletes the temporary folders that a killed program has left.
    static void removeLeftovers(const QDir& dataFolder);

    explicit UnpackedPlayers(const QDir& dataFolder);

    /// Returns the players' profiles and settings. Their files are under pathOfPlayer().
    const QList<PlayerExport::Entry>& players() const { return m_players; }
    /// Returns where the shared files belong. None of these exists yet.
    const QStringList& sharedFiles() const { return m_sharedFiles; }
    /// This and pathOfShared() return a path relative to the data folder.
    QString pathOfPlayer(qsizetype index) const { return pathOf(QString::number(index)); }
    QString pathOfShared(const QString& file) const { return pathOf("shared/" + file); }

private:
    static constexpr auto folderPrefix = "importing-";

    QString pathOf(const QString& part) const;

    QTemporaryDir m_folder;
    QList<PlayerExport::Entry> m_players;
    QStringList m_sharedFiles;
};

} // namespace baibian
