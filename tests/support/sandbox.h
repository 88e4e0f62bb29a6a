#pragma once

#include "model/chips/chips_game.h"
#include "model/core/app_controller.h"
#include "model/sliding/sliding_game.h"
#include "support/event_log.h"
#include "support/helpers.h"

namespace baibian {

inline StorageFolders foldersOf(const Home& home)
{
    return {home.path("data/baibian"), home.path("config/baibian")};
}

/// A pack's id and a level's index in it.
using LevelId = std::pair<QString, int>;

/// This many packs are always listed.
inline constexpr int builtInPacks = 9;

/// The level on which a home without Chips data opens.
enum class FirstLevel { Classic, AsForANewPlayer };

/// The whole program without its window, showing its first puzzle.
class Sandbox {
public:
    explicit Sandbox(const Home& home, FirstLevel firstLevel = FirstLevel::Classic);

    AppController& controller() { return m_controller; }
    AppScreen& help() { return *m_controller.screens()->help(); }
    /// Runs a command of the current game, as its menu item or its button would.
    void run(const QString& command) { m_controller.current()->command(command)->trigger(); }
    Notices& notices() { return *m_controller.notices(); }
    template <class OneGame>
    OneGame& gameOfType()
    {
        const QList<Game*> games = m_controller.games();
        return *qobject_cast<OneGame*>(*std::ranges::find(games, OneGame::staticId(), &Game::id));
    }
    /// Switches to the game, and returns once its puzzle is open.
    template <class OneGame>
    OneGame& show()
    {
        auto& game = gameOfType<OneGame>();
        m_controller.setCurrent(&game);
        await([&] { return game.session()->phase() != Session::Loading; });
        return game;
    }

    chips::ChipsGame& game() { return gameOfType<chips::ChipsGame>(); }
    chips::ChipsSession& session() { return *game().session(); }
    chips::ChipInput& input() { return *game().input(); }
    const chips::Position& position() { return session().position(); }
    sliding::SlidingGame& sliding() { return gameOfType<sliding::SlidingGame>(); }
    /// Switches to Sliding, and returns once its board and its picture have loaded.
    sliding::SlidingGame& showSliding();

    PlayerRoster& players() { return *m_controller.players(); }
    /// Makes this player the current one, and returns once their puzzle is open.
    void switchTo(Player& player);
    /// Lets a queued change of players happen, and returns once the current puzzle is open.
    void awaitPlayerChange();
    /// Returns once every game has reported the current player's progress.
    const GameProgress& progress();

    /// Plays the solver's line as the player's own moves.
    void solve();
    void awaitHeading(const QString& heading);
    /// Returns the Chips level that is open.
    LevelId level() { return {game().openLevel().pack->id, game().openLevel().level}; }
    void awaitLevel(const QString& pack, int index);
    /// Returns one role of every row in the list of packs.
    QStringList packTexts(chips::PackListModel::Role role);
    /// Returns the progress that the list of packs shows for the pack with this name.
    QString progressOf(const QString& packName);
    /// Opens a level of a bundled pack, and returns once it is showing.
    void goTo(const QString& pack, int index);
    /// Presses Hint when no hint is showing, and returns once the solver has answered.
    void askForHint();
    /// Opens a file, and returns once it has been accepted or refused.
    void open(const QString& path);
    /// Runs `ask`, answers its request to save a file with this path, and waits for the result.
    void saveAs(const QString& path, const std::function<void()>& ask);
    /// Pastes a text, and returns once it has been accepted or refused.
    void paste(const QString& text);

private:
    AppController m_controller;
};

} // namespace baibian
