#include "model/core/app_controller.h"

#include "files/core/language.h"
#include "files/core/puzzle_code.h"
#include "model/core/app_commands.h"
#include "model/core/storage_notices.h"

#include <QFileInfo>
#include <QMimeData>
#include <QStandardPaths>
#include <QUrl>

namespace baibian {

StorageFolders StorageFolders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

AppController::AppController(const StorageFolders& folders, GameMaker makeGames)
    : m_makeGames(makeGames),
      m_store(folders.data),
      m_bulkStore(folders.data),
      m_settingsStore(folders.settings)
{
    showErrorsAsNotices({&m_store, &m_bulkStore, &m_settingsStore}, m_notices);
    m_players.load();
    connect(&m_screens, &ScreenStack::changed, this, [this] {
        for (const auto& game : m_games)
            game->cancelGesture();
        updateVisibility();
        updateCommands();
    });
    connect(&m_players, &PlayerRoster::changed, this, &AppController::updateCommands);
    connect(&m_sound, &SoundController::changed, this, &AppController::updateCommands);
    connect(&m_playerManager, &PlayerPickerController::undoChanged, this,
            &AppController::updateCommands);
    connect(&m_playerEditor, &PlayerEditor::added, &m_playerManager,
            &PlayerPickerController::choose);

    openGames();
}

QList<Game*> AppController::games() const
{
    QList<Game*> games;
    for (const auto& game : m_games)
        games.append(game.get());
    return games;
}

void AppController::setCurrent(Game* game)
{
    if (game == nullptr || game == m_current)
        return;
    m_current = game;
    settings().setValue(PlayerRoster::lastGameSetting, game->id());
    m_importer->noteUserMovedOn();
    m_notices.clearTransient();
    game->start();
    m_screens.setCurrentGame(game->id());
    emit currentChanged();
}

void AppController::showGame(Game* game)
{
    setCurrent(game);
    m_screens.closeScreensOf({});
}

void AppController::showHome()
{
    // The home screen shows every game's board, so all of them are opened now.
    for (const auto& game : m_games)
        game->start();
    m_progress.collect(games());
    showWindowPage(m_home);
}

void AppController::showProgress()
{
    m_progress.collect(games());
    showWindowPage(m_progressScreen);
}

void AppController::showPlayers()
{
    showWindowPage(*m_playerManager.screen());
}

bool AppController::reopenGamesFor(Player& player, const std::function<void()>& whileClosed)
{
    if (m_importer->isBusy()) {
        m_notices.show(Notices::Kind::Refusal,
                       tr("A file is still being opened. Try again in a moment."));
        return false;
    }
    // These screens show the games, and the buttons of a notice may refer to one.
    m_progressScreen.setShown(false);
    m_home.setShown(false);
    m_notices.clearTransient();
    emit gamesAboutToClose();
    m_screens.forgetScreensOfGames();
    m_importer.reset();
    m_games.clear();
    m_current = nullptr;

    whileClosed();
    m_players.setCurrent(player);
    openGames();
    return true;
}

ProgressResetPaths AppController::progressLocations() const
{
    ProgressResetPaths locations{.settings = {PlayerRoster::lastGameSetting}};
    for (const auto& game : m_games) {
        locations.files += game->playerFiles();
        locations.settings += game->progressSettings();
    }
    return locations;
}

QStringList AppController::sharedFolders() const
{
    QStringList folders;
    for (const auto& game : m_games)
        folders += game->sharedFolders();
    return folders;
}

void AppController::setLanguage(const QString& name)
{
    if (name == language())
        return;
    settings().setValue("language", name);
    chooseLanguage(name);
    updateCommands();
    for (const auto& game : m_games) {
        game->cancelGesture();
        game->retranslate();
    }
    if (m_progressScreen.isShown())
        m_progress.collect(games());
    m_current->refresh();
    emit languageChanged();
}

void AppController::setWindowActive(bool active)
{
    m_isWindowActive = active;
    updateVisibility();
}

void AppController::goBack()
{
    if (m_current->session()->solverHelp()->stopThinking())
        return;
    if (AppScreen* top = m_screens.top())
        top->dismiss();
    else
        m_notices.dismiss();
}

void AppController::launch(const LaunchRequest& request)
{
    if (!request.player.isEmpty() && !openPlayerNamed(request.player))
        return;
    if (!request.player.isEmpty() || !request.game.isEmpty())
        showGame(find(request.game));
    if (PuzzleCode::startsLikeOne(request.fileOrCode))
        openText(request.fileOrCode);
    else if (!request.fileOrCode.isEmpty())
        openFile(request.fileOrCode);
}

void AppController::launchAtStart(const LaunchRequest& request)
{
    launch(request);
    if (m_players.hasSeveral() && request.player.isEmpty() && request.fileOrCode.isEmpty())
        showPlayers();
}

void AppController::openFile(const QString& path)
{
    m_importer->start({QFileInfo(path).fileName(), path}, m_current);
}

void AppController::openPlayersFile(const QString& path)
{
    m_importer->startPlayers({QFileInfo(path).fileName(), path});
}

void AppController::openText(const QString& text)
{
    m_importer->start({.name = tr("Pasted text"), .text = text}, m_current);
}

void AppController::openMimeData(const QMimeData& data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        openFile(url.toLocalFile());
        return;
    }
    ImportSource source{.name = tr("Pasted picture"), .text = data.text()};
    // A picture is taken still encoded if possible, so that it is decoded in the background.
    for (const char* type : {"image/png", "image/jpeg", "image/webp", "image/gif", "image/bmp"}) {
        if (source.data.isEmpty() && data.formats().contains(type))
            source.data = data.data(type);
    }
    if (source.data.isEmpty())
        source.image = data.imageData();
    if (source.data.isEmpty() && source.image.isNull())
        openText(source.text);
    else
        m_importer->start(source, m_current);
}

Game* AppController::find(const QString& id) const
{
    const auto found = std::ranges::find(m_games, id, &Game::id);
    return found == m_games.end() ? nullptr : found->get();
}

void AppController::openGames()
{
    chooseLanguage(language());
    m_games = m_makeGames({m_store, m_bulkStore, m_players, *m_players.current(), settings(),
                           m_notices, m_screens, m_output});
    for (const auto& game : m_games) {
        connect(game.get(), &Game::happened, this,
                [this, source = game.get()](const GameEvent& event) {
                    if (source == m_current && !m_screens.coversAllGames())
                        m_sound.handleEvent(event);
                });
        connect(game.get(), &Game::openRequested, this, &AppController::openRequested);
        connect(
            game.get(), &Game::otherGameRequested, this,
            [this, source = game.get()](const QString& id) {
                if (source == m_current)
                    setCurrent(std::ranges::find(m_games, id, &Game::id)->get());
            },
            Qt::QueuedConnection);
    }
    m_importer = std::make_unique<Importer>(m_notices, games(), m_playerTransfer.reader());
    connect(m_importer.get(), &Importer::showRequested, this, &AppController::showGame);

    Game* last = find(settings().value(PlayerRoster::lastGameSetting).toString());
    m_current = last != nullptr ? last : m_games.front().get();
    m_current->start();
    m_screens.setCurrentGame(m_current->id());
    emit gamesOpened();
}

bool AppController::openPlayerNamed(const QString& name)
{
    Player* player = m_players.find(name);
    if (player == nullptr && !m_players.hasRoomFor(1)) {
        m_notices.show(Notices::Kind::Refusal, PlayerRoster::noRoomText());
        return false;
    }
    if (player == nullptr)
        player = &m_players.add({PlayerProfile::cleanedName(name), m_players.leastUsedAvatar()});
    return player == m_players.current() || reopenGamesFor(*player);
}

void AppController::showWindowPage(AppScreen& page)
{
    while (m_screens.coversAllGames() && m_screens.top() != &m_home && m_screens.top() != &page)
        m_screens.top()->setShown(false);
    m_importer->noteUserMovedOn();
    m_notices.clearTransient();
    page.setShown(true);
}

void AppController::updateVisibility()
{
    const bool isAtBoard = m_isWindowActive && !m_screens.coversAllGames();
    for (const auto& game : m_games)
        game->session()->setVisibility(m_screens.coversBoardOf(game->id()),
                                       !isAtBoard || game.get() != m_current);
    if (m_current != nullptr)
        m_current->refresh();
}

void AppController::updateCommands()
{
    m_commands.update(AppCommands::specsFor(*this));
}

} // namespace baibian
