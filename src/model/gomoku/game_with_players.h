#pragma once

#include "engine/gomoku/game_record.h"
#include "model/inarow/match_session.h"

namespace baibian::gomoku {

/// A game with what is known about its players.
struct GameWithPlayers {
    GameRecord record;
    QStringList names; ///< Black's name comes first. Either may be missing.
    /// This is the colour that the player had against the computer.
    std::optional<Mark> playersMark;

    /// Returns the game of a history up to its cursor.
    static GameWithPlayers of(const MoveHistory<Rules>& history, const Opponent& opponent)
    {
        const Board& last = history.position();
        GameWithPlayers game{{history.start(), {}, last.hasResigned()}};
        game.record.start.opening() = {};
        for (const auto& step : std::span(history.steps()).first(history.cursor()))
            std::ranges::copy_if(step.moves, std::back_inserter(game.record.moves),
                                 [](int move) { return move >= 0; });
        if (opponent.isComputer())
            game.playersMark = opponent.hasSeat(last.seatOf(Mark::X)) ? Mark::O : Mark::X;
        return game;
    }
};

} // namespace baibian::gomoku
