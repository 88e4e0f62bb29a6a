#pragma once

#include "model/core/home/progress_page_controller.h"
#include "model/core/players/player_editor.h"
#include "model/core/players/player_picker_controller.h"
#include "model/core/players/player_transfer.h"
#include "model/core/sound_controller.h"

class QMimeData;

namespace baibian {

/// The folders that hold the players' data and the settings.
struct StorageFolders {
    QString data;
    QString settings;

    static StorageFolders standard();
};

/// The game, the file or puzzle code, and the player that a command line asks for. Each may be
/// empty.
struct LaunchRequest {
    QString game;
    QString fileOrCode;
    QString player;
};

/// The whole program without its window. It owns the current player's games and what they share,
/// and knows which game is showing.
class AppController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariantList games READ gamesForQml NOTIFY gamesOpened FINAL)
    Q_PROPERTY(baibian::Game* current READ current NOTIFY currentChanged FINAL)
    Q_PROPERTY(baibian::ScreenStack* screens READ screens CONSTANT FINAL)
    Q_PROPERTY(baibian::Notices* notices READ notices CONSTANT FINAL)
    Q_PROPERTY(baibian::AppScreen* home READ home CONSTANT FINAL)
    Q_PROPERTY(baibian::ProgressPageController* progress READ progress CONSTANT FINAL)
    Q_PROPERTY(baibian::PlayerRoster* players READ players CONSTANT FINAL)
    Q_PROPERTY(baibian::PlayerPickerController* playerManager READ playerManager CONSTANT FINAL)
    Q_PROPERTY(baibian::PlayerEditor* playerEditor READ playerEditor CONSTANT FINAL)
    Q_PROPERTY(baibian::PlayerTransfer* playerTransfer READ playerTransfer CONSTANT FINAL)
    Q_PROPERTY(baibian::SoundController* sound READ sound CONSTANT FINAL)

public:
    using GameMaker = std::vector<std::unique_ptr<Game>> (*)(const AppServices&);

    AppController(const StorageFolders& folders, GameMaker makeGames);

    QList<Game*> games() const;
    QVariantList gamesForQml() const { return QVariant::fromValue(games()).value<QVariantList>(); }
    Game* current() const { return m_current; }
    void setCurrent(Game* game);
    /// Makes the game the current one, and closes the window's own screens that lie over it.
    Q_INVOKABLE void showGame(baibian::Game* game);
    void showHome();
    void showProgress();
    void showPlayers();

    ScreenStack* screens() { return &m_screens; }
    Notices* notices() { return &m_notices; }
    OutputWriter& output() { return m_output; }
    AppScreen* home() { return &m_home; }
    ProgressPageController* progress() { return &m_progress; }
    PlayerRoster* players() { return &m_players; }
    PlayerPickerController* playerManager() { return &m_playerManager; }
    PlayerEditor* playerEditor() { return &m_playerEditor; }
    PlayerTransfer* playerTransfer() { return &m_playerTransfer; }
    SoundController* sound() { return &m_sound; }
    /// Returns the current player's settings.
    Settings& settings() const { return m_players.current()->settings(); }
    Importer& importer() { return *m_importer; }
    /// Returns the commands that do not belong to a game.
    const CommandList& commands() const { return m_commands; }
    Q_INVOKABLE baibian::Command* command(const QString& id) const { return m_commands.find(id); }

    /// Destroys the games, which saves them, runs `whileClosed`, and makes them anew for this
    /// player. While a file is being opened or exported, it shows a notice and returns false.
    bool reopenGamesFor(Player& player, const std::function<void()>& whileClosed = [] {});
    /// Returns where all the games keep a player's progress.
    ProgressResetPaths progressLocations() const;
    /// Returns the folders of all games that the players share.
    QStringList sharedFolders() const;

    /// Returns the chosen locale's name, or an empty string if the system's is used.
    QString language() const { return settings().value("language").toString(); }
    void setLanguage(const QString& name);
    void setWindowActive(bool active);
    /// Does what Esc does: it stops a long search, or else closes the top screen, or else a notice.
    Q_INVOKABLE void goBack();

    void launch(const LaunchRequest& request);
    /// Launches, and asks who is playing if there are several and the request names no player or
    /// file.
    void launchAtStart(const LaunchRequest& request);
    void openFile(const QString& path);
    void openPlayersFile(const QString& path);
    void openText(const QString& text);
    void openMimeData(const QMimeData& data);

signals:
    void currentChanged();
    /// Whoever holds a pointer to a game must drop it now.
    void gamesAboutToClose();
    void gamesOpened();
    void languageChanged();
    void openRequested();
    void importPlayersRequested();

private:
    Game* find(const QString& id) const;
    void openGames();
    bool openPlayerNamed(const QString& name);
    /// Shows a page of the window, over the home screen if that is open.
    void showWindowPage(AppScreen& page);
    void updateVisibility();
    void updateCommands();

    GameMaker m_makeGames;
    FileStore m_store;
    FileStore m_bulkStore;
    FileStore m_settingsStore;
    Notices m_notices;
    OutputWriter m_output{m_notices};
    ScreenStack m_screens;
    AppScreen m_home{m_screens, {}, AppScreen::Kind::Page, "core/home/HomeScreen.qml"};
    AppScreen m_progressScreen{
        m_screens, {}, AppScreen::Kind::Page, "core/home/ProgressScreen.qml"};
    ProgressPageController m_progress;
    PlayerRoster m_players{m_store, m_settingsStore};
    PlayerPickerController m_playerManager{*this, m_players, m_screens, m_store};
    PlayerEditor m_playerEditor{m_players, m_screens, m_notices};
    PlayerTransfer m_playerTransfer{*this, m_store, m_bulkStore};
    SoundController m_sound{m_players};
    CommandList m_commands;
    // The games save when they are destroyed, so they are declared after the stores.
    std::vector<std::unique_ptr<Game>> m_games;
    std::unique_ptr<Importer> m_importer;
    Game* m_current = nullptr;
    bool m_isWindowActive = false;
};

} // namespace baibian
