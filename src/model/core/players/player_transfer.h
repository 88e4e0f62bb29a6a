#pragma once

#include "files/core/players/unpacked_players.h"
#include "model/core/importer.h"

namespace baibian {

class AppController;

/// Exports players to a file, and imports them from one as new players.
class PlayerTransfer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    PlayerTransfer(AppController& app, FileStore& store, FileStore& bulkStore);

    static QString fileKind() { return tr("Baibian players"); }

    /// Asks for a path and exports this player to it, or everything if `player` is null.
    Q_INVOKABLE void askToExport(baibian::Player* player);
    void exportTo(const QString& path, Player* player);
    /// Returns a function that reads an exported file on the Importer's thread.
    Importer::Reader reader();

private:
    void write(const PlayerExport& content, const QString& path);
    void addImportedPlayers(const UnpackedPlayers::Pointer& unpacked);

    AppController& m_app;
    FileStore& m_store;
    FileStore& m_bulkStore;
    WorkerThread m_writer;
};

} // namespace baibian
