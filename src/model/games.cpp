#include "model/games.h"

#include "model/chips/chips_game.h"
#include "model/falling/falling_game.h"
#include "model/gomoku/gomoku_game.h"
#include "model/sliding/sliding_game.h"
#include "model/tictactoe/tictactoe_game.h"

namespace baibian {
namespace {

template <class... Games>
struct GameList {
    static std::vector<std::unique_ptr<Game>> make(const AppServices& services)
    {
        std::vector<std::unique_ptr<Game>> games;
        (games.push_back(std::make_unique<Games>(services)), ...);
        return games;
    }

    static QStringList ids() { return {Games::staticId()...}; }
};

using AllGames = GameList<chips::ChipsGame, sliding::SlidingGame, tictactoe::TictactoeGame,
                          falling::FallingGame, gomoku::GomokuGame>;

} // namespace

std::vector<std::unique_ptr<Game>> makeGames(const AppServices& services)
{
    return AllGames::make(services);
}

QStringList gameIds()
{
    return AllGames::ids();
}

} // namespace baibian
