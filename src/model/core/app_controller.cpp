#include "model/core/app_controller.h"

#include "files/core/input.h"
#include "files/core/language.h"
#include "files/core/puzzle_code.h"

#include <QMimeData>
#include <QStandardPaths>
#include <QUrl>

#include <algorithm>

namespace baibian {

StorageFolders StorageFolders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

AppController::AppController(const StorageFolders& folders, GameMaker makeGames)
    : m_store(folders.data),
      m_bulkStore(folders.data),
      m_settingsStore(folders.settings),
      m_settings(m_settingsStore)
{
    listenTo(m_store);
    listenTo(m_bulkStore);
    listenTo(m_settingsStore);
    m_settings.load();
    chooseLanguage(language());
    m_games = makeGames({m_store, m_bulkStore, m_settings, m_notices});

    Game* last = find(m_settings.value("game").toString());
    m_current = last != nullptr ? last : m_games.front().get();
    for (const auto& game : m_games)
        connect(game.get(), &Game::wantsToBeShown, this,
                std::bind_front(&AppController::setCurrent, this, game.get()));
    wake(m_current);
    updatePauses();
}

QList<Game*> AppController::games() const
{
    QList<Game*> games;
    for (const auto& game : m_games)
        games.append(game.get());
    return games;
}

QVariantList AppController::gamesForQml() const
{
    return QVariant::fromValue(games()).value<QVariantList>();
}

void AppController::setCurrent(Game* game)
{
    if (game == nullptr || game == m_current)
        return;
    m_current = game;
    m_settings.setValue("game", game->id());
    wake(game);
    updatePauses();
    emit currentChanged();
}

void AppController::setHelpShown(bool shown)
{
    if (std::exchange(m_isHelpShown, shown) == shown)
        return;
    updatePauses();
    emit helpShownChanged();
}

QString AppController::language() const
{
    return m_settings.value("language").toString();
}

void AppController::setLanguage(const QString& name)
{
    if (name == language())
        return;
    m_settings.setValue("language", name);
    emit languageChanged();
}

void AppController::setWindowActive(bool active)
{
    m_isWindowActive = active;
    updatePauses();
}

void AppController::launch(const LaunchRequest& launch)
{
    setCurrent(find(launch.game));
    if (PuzzleCode::startsLikeOne(launch.fileOrCode))
        openCode(launch.fileOrCode);
    else if (!launch.fileOrCode.isEmpty())
        openFile(launch.fileOrCode);
}

void AppController::openFile(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    setHelpShown(false);
    m_notices.show(Notices::Kind::Progress, tr("Opening “%1”…").arg(name));
    m_fileCheck.start([path](const std::stop_token&) { return readHead(path); },
                      [this, path, name](const Result<QByteArray, InputError>& head) {
                          if (head)
                              handOver(path, *head);
                          else
                              m_notices.show(Notices::Kind::Refusal,
                                             refusalOf(name, head.error().cause));
                      });
}

void AppController::handOver(const QString& path, const QByteArray& head)
{
    // By content, or else by name, or else to a game that reads files, to say what is wrong.
    auto owner =
        std::ranges::find_if(m_games, [&](const auto& game) { return game->recognises(head); });
    if (owner == m_games.end()) {
        owner = std::ranges::find_if(m_games, [&](const auto& game) {
            return QDir::match(game->filePatterns(), QFileInfo(path).fileName());
        });
    }
    Game* reader = m_current->filePatterns().isEmpty() ? m_games.front().get() : m_current;
    Game* game = owner != m_games.end() ? owner->get() : reader;
    wake(game);
    game->openFile(path);
}

void AppController::openCode(const QString& text)
{
    const auto code = PuzzleCode::find(text);
    if (!code) {
        m_notices.show(Notices::Kind::Refusal, code.error().cause);
        return;
    }
    Game* game = find(code->game);
    if (game == nullptr) {
        m_notices.show(Notices::Kind::Refusal,
                       tr("This puzzle code is for a game that this version doesn’t have."));
        return;
    }
    setHelpShown(false);
    wake(game);
    game->openCode(code->payload);
}

void AppController::openMimeData(const QMimeData& data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        openFile(url.toLocalFile());
        return;
    }
    const QString text = data.text();
    if (PuzzleCode::find(text)) {
        openCode(text);
        return;
    }
    for (const auto& game : m_games) {
        if (const Game::Opener open = game->openerOf(data, game.get() == m_current)) {
            setHelpShown(false);
            wake(game.get());
            open();
            return;
        }
    }
    openCode(text);
}

Game* AppController::find(const QString& id) const
{
    const auto found = std::ranges::find(m_games, id, &Game::id);
    return found == m_games.end() ? nullptr : found->get();
}

void AppController::wake(Game* game)
{
    if (m_resumed.contains(game))
        return;
    m_resumed.insert(game);
    game->resume();
}

void AppController::listenTo(const FileStore& store)
{
    connect(&store, &FileStore::fileUnusable, this,
            [this](const QString& text) { m_notices.show(Notices::Kind::Storage, text); });
    connect(&store, &FileStore::writeFailed, this, [this](const QString& text) {
        if (!std::exchange(m_hasToldOfWriteFailure, true))
            m_notices.show(Notices::Kind::Storage, text);
    });
}

void AppController::updatePauses()
{
    for (const auto& game : m_games) {
        const bool isInView = game.get() == m_current && m_isWindowActive && !m_isHelpShown;
        game->session()->setPaused(Session::Pause::Away, !isInView);
    }
}

} // namespace baibian
