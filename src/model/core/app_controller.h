#pragma once

#include "model/core/importer.h"

class QMimeData;

namespace baibian {

/// The folders that hold the player's data and settings.
struct StorageFolders {
    QString data;
    QString settings;

    static StorageFolders standard();
};

/// The game and the file or puzzle code that a command line asks for. Either may be empty.
struct LaunchRequest {
    QString game;
    QString fileOrCode;
};

/// The whole program without its window. It owns the games and what they share, and knows which
/// game is showing.
class AppController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariantList games READ gamesForQml CONSTANT FINAL)
    Q_PROPERTY(baibian::Game* current READ current WRITE setCurrent NOTIFY currentChanged FINAL)
    Q_PROPERTY(baibian::ScreenStack* screens READ screens CONSTANT FINAL)

public:
    using GameMaker = std::vector<std::unique_ptr<Game>> (*)(const AppServices&);

    AppController(const StorageFolders& folders, GameMaker makeGames);

    QList<Game*> games() const;
    QVariantList gamesForQml() const { return QVariant::fromValue(games()).value<QVariantList>(); }
    Game* current() const { return m_current; }
    void setCurrent(Game* game);
    ScreenStack* screens() { return &m_screens; }
    Notices* notices() { return &m_notices; }
    Settings& settings() { return m_settings; }
    Importer& importer() { return m_importer; }
    /// Returns the commands that do not belong to a game.
    const CommandList& commands() const { return m_commands; }
    Q_INVOKABLE baibian::Command* command(const QString& id) const { return m_commands.find(id); }

    /// Returns the chosen locale's name, or an empty string if the system's is used.
    QString language() const { return m_settings.value("language").toString(); }
    void setLanguage(const QString& name);
    void setWindowActive(bool active);
    /// Does what Esc does: it stops a long search, or else closes the top screen, or else a notice.
    Q_INVOKABLE void goBack();

    void launch(const LaunchRequest& request);
    void openFile(const QString& path);
    void openText(const QString& text);
    void openMimeData(const QMimeData& data);

signals:
    void currentChanged();
    void languageChanged();
    void openRequested();

private:
    Game* find(const QString& id) const;
    void reportErrorsOf(const FileStore& store);
    void updateVisibility();
    void updateCommands();

    FileStore m_store;
    FileStore m_bulkStore;
    FileStore m_settingsStore;
    Settings m_settings;
    Notices m_notices;
    ScreenStack m_screens;
    CommandList m_commands;
    // The games save when they are destroyed, so they are declared after the stores.
    std::vector<std::unique_ptr<Game>> m_games;
    Importer m_importer;
    Game* m_current = nullptr;
    int m_failingStores = 0;
    bool m_isWindowActive = false;
};

} // namespace baibian
