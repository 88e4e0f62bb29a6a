#pragma once

#include "model/chips/chips_game.h"
#include "model/core/app_controller.h"
#include "model/sliding/sliding_game.h"
#include "support/helpers.h"

namespace baibian {

inline StorageFolders foldersOf(const Home& home)
{
    return {home.path("data/baibian"), home.path("config/baibian")};
}

/// The program without its window, open on its first puzzle.
class Sandbox {
public:
    explicit Sandbox(const Home& home);

    AppController& shell() { return m_shell; }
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
    chips::ChipInput& input() { return *game().input(); }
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
    AppController m_shell;
};

} // namespace baibian
