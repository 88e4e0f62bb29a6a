#include "model/core/app_controller.h"

#include "files/core/language.h"
#include "files/core/puzzle_code.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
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
    : m_store(folders.data),
      m_bulkStore(folders.data),
      m_settingsStore(folders.settings),
      m_settings(m_settingsStore),
      m_importer(m_notices)
{
    for (const FileStore* store : {&m_store, &m_bulkStore, &m_settingsStore})
        reportErrorsOf(*store);
    m_settings.load();
    chooseLanguage(language());
    updateCommands();

    m_games = makeGames({m_store, m_bulkStore, m_settings, m_notices, m_screens});
    connect(&m_screens, &ScreenStack::changed, this, [this] {
        for (const auto& game : m_games)
            game->cancelGesture();
        updateVisibility();
    });
    connect(&m_importer, &Importer::showRequested, this, [this](Game* game) {
        m_screens.help()->setShown(false);
        setCurrent(game);
    });
    Game* last = find(m_settings.value("game").toString());
    m_current = last != nullptr ? last : m_games.front().get();
    m_current->start();
    m_screens.setCurrentGame(m_current->id());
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
    m_settings.setValue("game", game->id());
    m_importer.notePlayerLeft();
    m_notices.clearTransient();
    game->start();
    m_screens.setCurrentGame(game->id());
    emit currentChanged();
}

void AppController::setLanguage(const QString& name)
{
    if (name == language())
        return;
    m_settings.setValue("language", name);
    chooseLanguage(name);
    updateCommands();
    for (const auto& game : m_games) {
        game->cancelGesture();
        game->retranslate();
    }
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
    setCurrent(find(request.game));
    if (PuzzleCode::startsLikeOne(request.fileOrCode))
        openText(request.fileOrCode);
    else if (!request.fileOrCode.isEmpty())
        openFile(request.fileOrCode);
}

void AppController::openFile(const QString& path)
{
    m_importer.start({QFileInfo(path).fileName(), path}, games(), m_current);
}

void AppController::openText(const QString& text)
{
    m_importer.start({.name = tr("Pasted text"), .text = text}, games(), m_current);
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
        m_importer.start(source, games(), m_current);
}

Game* AppController::find(const QString& id) const
{
    const auto found = std::ranges::find(m_games, id, &Game::id);
    return found == m_games.end() ? nullptr : found->get();
}

void AppController::reportErrorsOf(const FileStore& store)
{
    connect(&store, &FileStore::fileDamaged, this,
            [this](const QString& text, const QStringList& details) {
                m_notices.show(Notices::Kind::Storage, text, details);
            });
    connect(&store, &FileStore::writeFailed, this, [this](const QString& text) {
        if (m_failingStores++ == 0)
            m_notices.show(Notices::Kind::SaveFailure, text);
    });
    connect(&store, &FileStore::writeRecovered, this, [this] {
        if (--m_failingStores > 0)
            return;
        m_notices.withdraw(Notices::Kind::SaveFailure);
        m_notices.show(Notices::Kind::Confirmation,
                       tr("Saving works again, and everything is saved."));
    });
}

void AppController::updateVisibility()
{
    const bool isAtBoard = m_isWindowActive && !m_screens.help()->isShown();
    for (const auto& game : m_games)
        game->session()->setVisibility(m_screens.coversBoardOf(game->id()),
                                       !isAtBoard || game.get() != m_current);
    m_current->refresh();
}

void AppController::updateCommands()
{
    const auto paste = [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData())
            openMimeData(*data);
    };
    AppScreen* help = m_screens.help();
    m_commands.update({
        {"open",
         CommandSpec::Open,
         tr("&Open…"),
         [this] { emit openRequested(); },
         {QKeySequence::Open}},
        {"paste", CommandSpec::Clipboard, tr("&Paste"), paste, {QKeySequence::Paste}},
        {"help",
         CommandSpec::About,
         tr("&How to play"),
         [help] { help->setShown(!help->isShown()); },
         {Qt::Key_F1},
         "help"},
    });
}

} // namespace baibian
