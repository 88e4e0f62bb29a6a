#pragma once

#include "model/chips/chips_game.h"
#include "model/core/shell.h"
#include "model/sliding/sliding_game.h"

#include <QTemporaryDir>
#include <QTest>

namespace baibian {

/// Makes any warning, from QML or from Qt, fail the running test. Call it in init().
void failOnWarnings();

/// Waits for something that happens in the background. Fails the test if it never does.
void await(const std::function<bool()>& condition);

/// JSON written with single quotes, since moc stumbles over raw strings.
QByteArray json(QByteArray text);

QString fixture(const QString& name);
QByteArray contentOf(const QString& path);
void writeFile(const QString& path, const QByteArray& content);
void copyFolder(const QString& from, const QString& to);

/// A player's folders, empty at first.
class Home {
public:
    Folders folders() const { return {path("data/baibian"), path("config/baibian")}; }
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString dataPath(const QString& name) const { return folders().data + '/' + name; }
    /// Returns its path.
    QString write(const QString& name, const QByteArray& content) const;

private:
    QTemporaryDir m_folder;
};

/// The program without its window, open on its first puzzle.
class Sandbox {
public:
    explicit Sandbox(const Home& home);

    Shell& shell() { return m_shell; }
    Notices& notices() { return *m_shell.notices(); }
    template <class OneGame>
    OneGame& gameOfType()
    {
        const QList<Game*> games = m_shell.games();
        return *qobject_cast<OneGame*>(
            *std::ranges::find(games, gameId<typename OneGame::Rules>(), &Game::id));
    }
    /// Returns once it is open.
    template <class OneGame>
    OneGame& show()
    {
        auto& game = gameOfType<OneGame>();
        m_shell.setCurrent(&game);
        await([&] { return game.session()->phase() != Session::Loading; });
        return game;
    }

    chips::ChipsGame& game() { return gameOfType<chips::ChipsGame>(); }
    chips::ChipsSession& session() { return *game().session(); }
    chips::Hand& hand() { return *game().hand(); }
    const chips::Position& position() { return session().position(); }
    sliding::SlidingGame& sliding() { return gameOfType<sliding::SlidingGame>(); }
    /// Returns once its board and its picture are there.
    sliding::SlidingGame& showSliding();

    /// Plays the solver's line as the player's own moves.
    void solve();
    void awaitHeading(const QString& heading);
    /// Returns once the file has been taken or refused.
    void open(const QString& path);

private:
    Shell m_shell;
};

} // namespace baibian
