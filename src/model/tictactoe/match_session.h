#pragma once

#include "engine/tictactoe/rules.h"
#include "model/core/game_session.h"

namespace baibian::tictactoe {

QString letterOf(Mark mark);

/// Who the player plays against.
struct Opponent {
    int level = 0; ///< This is 0 for another person, or else the computer's Difficulty.
    bool computerStarts = false; ///< It is true if the computer plays X.

    /// Reads the form that saves use: the level and then the computer's mark, as in "4O".
    static Opponent fromText(const QString& text);
    QString toText() const;

    bool isComputer() const { return level > 0; }
    bool plays(Mark mark) const { return isComputer() && computerStarts == (mark == Mark::X); }
    bool playsLike(const Opponent& other) const
    {
        return level == other.level && plays(Mark::X) == other.plays(Mark::X);
    }
    bool operator==(const Opponent&) const = default;
};

/// The session of tic-tac-toe. The opponent is stored with the attempt, and nowhere else.
class MatchSession final : public GameSession<Rules> {
public:
    explicit MatchSession(const AppServices& services)
        : GameSession(services, {.moveAction = GameEvent::Mark,
                                 .recordsLastEnding = true,
                                 .waitsForBestAnswer = false}),
          m_players(services.players)
    {
    }

    Opponent opponent() const { return Opponent::fromText(info().gameData); }
    void setOpponent(const Opponent& opponent);
    /// Returns the id of the second player, or 0 if that is a guest or the computer.
    int partnerId() const;
    bool isComputersTurn() const { return phase() != Loading && !isPlayersTurn(position()); }
    /// Whether the attempt has any moves, including undone ones.
    bool hasMoves() const { return phase() != Loading && !history().steps().empty(); }

private:
    bool isPlayersTurn(const Board& board) const override
    {
        return board.isFinished() || !opponent().plays(board.turn());
    }
    std::optional<Outcome> outcome() const override;
    Board positionToShare() const override;
    bool isWorthKeepingUnplayed() const override { return start().markCount() > 0; }

    const PlayerList& m_players;
};

} // namespace baibian::tictactoe
