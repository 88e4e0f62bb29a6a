#include "model/core/shell.h"

#include "files/core/puzzle_code.h"

#include <QMimeData>
#include <QStandardPaths>
#include <QUrl>

#include <algorithm>

namespace baibian {

Folders Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Shell::Shell(const Folders& folders, GameMaker makeGames)
    : m_store(folders.data), m_settings(QDir(folders.settings).filePath("settings.ini"), m_store)
{
    connect(&m_store, &Store::trouble, &m_notices,
            [this](const QString& text) { m_notices.show(Notices::Kind::Storage, text); });
    m_games = makeGames({m_store, m_settings, m_notices});

    Game* last = find(m_settings.value("game").toString());
    m_current = last != nullptr ? last : m_games.front().get();
    m_resumed.insert(m_current);
    m_current->resume();
    updatePauses();
}

QList<Game*> Shell::games() const
{
    QList<Game*> games;
    for (const auto& game : m_games)
        games.append(game.get());
    return games;
}

QVariantList Shell::gamesForQml() const
{
    return QVariant::fromValue(games()).value<QVariantList>();
}

void Shell::setCurrent(Game* game)
{
    if (game == nullptr || game == m_current)
        return;
    m_current = game;
    m_settings.setValue("game", game->id());
    if (!m_resumed.contains(game)) {
        m_resumed.insert(game);
        game->resume();
    }
    updatePauses();
    emit currentChanged();
}

void Shell::setHelpShown(bool shown)
{
    if (std::exchange(m_isHelpShown, shown) == shown)
        return;
    updatePauses();
    emit helpShownChanged();
}

void Shell::setWindowActive(bool active)
{
    m_isWindowActive = active;
    updatePauses();
}

void Shell::launch(const Launch& launch)
{
    setCurrent(find(launch.game));
    if (PuzzleCode::startsLikeOne(launch.fileOrCode))
        openCode(launch.fileOrCode);
    else if (!launch.fileOrCode.isEmpty())
        openFile(launch.fileOrCode);
}

void Shell::openFile(const QString& path)
{
    // A file with an unknown ending goes to the game that is showing, which judges it by content.
    const auto owner = std::ranges::find_if(m_games, [&](const auto& game) {
        return QDir::match(game->filePatterns(), QFileInfo(path).fileName());
    });
    if (owner != m_games.end())
        setCurrent(owner->get());
    setHelpShown(false);
    m_current->openFile(path);
}

void Shell::openCode(const QString& text)
{
    const auto code = PuzzleCode::find(text);
    if (!code)
        return m_notices.show(Notices::Kind::Refusal, code.error().cause);
    Game* game = find(code->game);
    if (game == nullptr) {
        return m_notices.show(Notices::Kind::Refusal,
                              tr("This puzzle code is for a game that this version doesn’t have."));
    }
    setCurrent(game);
    setHelpShown(false);
    game->openCode(code->payload);
}

void Shell::openMimeData(const QMimeData* data)
{
    const QUrl url = data != nullptr ? data->urls().value(0) : QUrl();
    if (url.isLocalFile())
        openFile(url.toLocalFile());
    else
        openCode(data != nullptr ? data->text() : QString());
}

Game* Shell::find(const QString& id) const
{
    const auto found = std::ranges::find(m_games, id, &Game::id);
    return found == m_games.end() ? nullptr : found->get();
}

void Shell::updatePauses()
{
    for (const auto& game : m_games) {
        const bool isInView = game.get() == m_current && m_isWindowActive && !m_isHelpShown;
        game->session()->setPaused(Session::Pause::Away, !isInView);
    }
}

} // namespace baibian
