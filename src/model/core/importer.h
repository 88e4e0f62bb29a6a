#pragma once

#include "model/core/game.h"

namespace baibian {

/// Opens a file, a paste or a drop in the background, in the game that its content belongs to. The
/// result appears at once only if the player has waited for it. Otherwise a notice offers it.
class Importer : public QObject {
    Q_OBJECT

public:
    /// Reads a source that belongs to no game. It runs on the Importer's thread.
    using Reader = std::function<ImportResult(const ImportSource&, const std::stop_token&)>;

    /// `playersReader` reads a file of exported players.
    Importer(Notices& notices, QList<Game*> games, Reader playersReader);

    /// Starts the import, and cancels any that is still running.
    void start(const ImportSource& source, const Game* current);
    /// Starts an import that refuses everything but a file of exported players.
    void startPlayers(const ImportSource& source);
    void cancel();
    bool isBusy() const { return m_isBusy; }

    /// Records that the player has turned to something else, and must not be interrupted.
    void noteUserMovedOn() { m_playerIsWaiting = false; }
    /// Counts a click or a key as turning away, once the import has been slow enough to notice.
    void notePlayerInput() { m_playerIsWaiting = m_playerIsWaiting && m_progressDelay.isActive(); }

signals:
    void showRequested(baibian::Game* game);

private:
    struct RoutedImport {
        Game* game = nullptr;
        ImportResult result;
    };

    void run(const QString& name, const std::function<RoutedImport(std::stop_token)>& job);
    RoutedImport read(ImportSource source, const Game* current, const std::stop_token& stop) const;
    void finish(const RoutedImport& routed);

    Notices& m_notices;
    const QList<Game*> m_games;
    const Reader m_playersReader;
    QString m_name;
    bool m_isBusy = false;
    bool m_playerIsWaiting = false;
    QTimer m_progressDelay;
    LatestJobRunner m_job;
};

} // namespace baibian
