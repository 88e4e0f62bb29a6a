#pragma once

#include "engine/tictactoe/rules.h"
#include "model/core/game_session.h"

namespace baibian::tictactoe {

QString letterOf(Mark mark);

/// The side that the computer plays, and how well.
struct Computer {
    Mark mark = Mark::O;
    Difficulty level = Difficulty::Beginner;
};

/// The shared session with two sides. Undo and redo pass over the computer's turns.
class MatchSession final : public GameSession<Rules> {
public:
    using GameSession::GameSession;

    /// Nothing for two people.
    const std::optional<Computer>& computer() const { return m_computer; }
    void setComputer(const std::optional<Computer>& computer);
    /// As records have it: 0 for two people.
    int levelNumber() const { return m_computer ? static_cast<int>(m_computer->level) : 0; }
    bool isComputersTurn() const;
    /// Also moves that have been undone.
    bool hasMoves() const { return phase() != Loading && !history().steps().empty(); }
    /// Unlike a player's move, it lets undo bring back the game before this one.
    void playForComputer(int cell);

private:
    bool playerHasMovedBefore() const;
    Progress progress() const override;
    void stepBack(AttemptInfo& notes) override;
    void stepForward() override;
    std::string puzzleText() const override;
    std::optional<Outcome> outcome() const override;
    bool lastEndingCounts() const override { return true; }
    bool isWorthKeepingUnplayed() const override { return start().markCount() > 0; }
    bool waitsForBestLine(Request /*request*/) const override { return false; }

    std::optional<Computer> m_computer;
};

} // namespace baibian::tictactoe
