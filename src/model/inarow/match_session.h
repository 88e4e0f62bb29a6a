#pragma once

#include "engine/inarow/rules.h"
#include "model/core/game_session.h"

namespace baibian::inarow {

// Both games keep their saves in tictactoe/saves, where version 1 kept that of gomoku.
inline constexpr auto tictactoeId = "tictactoe";
inline constexpr auto gomokuId = "gomoku";

QString letterOf(Mark mark);

/// Who the player plays against.
struct Opponent {
    /// This is 0 for another person. Tic-tac-toe's levels are 1 to 4, and gomoku numbers its own
    /// from 11, so that both can be told apart in a save of 15×15.
    int level = 0;
    bool computerStarts = false;

    /// Reads the form that saves use: the level and then the computer's mark, as in "4O".
    static Opponent fromText(const QString& text);
    QString toText() const;

    bool isComputer() const { return level > 0; }
    /// Whether the computer has this seat, where 0 is the player who begins.
    bool hasSeat(int seat) const { return isComputer() && computerStarts == (seat == 0); }
    bool playsLike(const Opponent& other) const
    {
        return level == other.level && hasSeat(0) == other.hasSeat(0);
    }

    bool operator==(const Opponent&) const = default;
};

/// The session of tic-tac-toe or gomoku. The opponent is stored with the attempt, and nowhere else.
class MatchSession final : public GameSession<Rules> {
public:
    MatchSession(const QString& game, const AppServices& services)
        : GameSession(services, {.game = game,
                                 .savesOwner = tictactoeId,
                                 .moveAction = GameEvent::Mark,
                                 .recordsLastEnding = true,
                                 .waitsForBestAnswer = false}),
          m_players(services.players)
    {
    }

    Opponent opponent() const { return Opponent::fromText(info().gameData); }
    void setOpponent(const Opponent& opponent);
    /// Returns the id of the second player, or 0 if that is a guest or the computer.
    int partnerId() const;
    /// Returns 0 if the player who began has this mark, and 1 if the other has.
    int seatOf(Mark mark) const
    {
        return phase() == Loading ? static_cast<int>(mark) : position().seatOf(mark);
    }
    bool isComputer(Mark mark) const { return opponent().hasSeat(seatOf(mark)); }
    bool isComputersTurn() const { return phase() != Loading && !isPlayersTurn(position()); }
    /// Counts the marks that have been played, without a resignation or the choices of Swap2.
    int countedMoves() const override
    {
        return phase() == Loading ? 0
                                  : std::min(moves(), position().markCount() - start().markCount());
    }
    /// Whether the attempt has any moves, including undone ones.
    bool hasMoves() const { return phase() != Loading && !history().steps().empty(); }

private:
    bool isPlayersTurn(const Board& board) const override
    {
        return board.isFinished() || !opponent().hasSeat(board.seatToMove());
    }
    std::optional<Outcome> outcome() const override;
    Board positionToShare() const override;
    bool isWorthKeepingUnplayed() const override { return start().markCount() > 0; }

    const PlayerRoster& m_players;
};

} // namespace baibian::inarow
