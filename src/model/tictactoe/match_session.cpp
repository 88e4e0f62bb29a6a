#include "model/tictactoe/match_session.h"

namespace baibian::tictactoe {

QString letterOf(Mark mark)
{
    return mark == Mark::X ? "X" : "O";
}

void MatchSession::setComputer(const std::optional<Computer>& computer)
{
    m_computer = computer;
    emit changed();
}

bool MatchSession::isComputersTurn() const
{
    return m_computer && m_computer->mark == position().turn() && !position().isFinished();
}

void MatchSession::playForComputer(int cell)
{
    if (history().play(cell, MoveAuthor::Player))
        playerHasMoved();
}

bool MatchSession::playerHasMovedBefore() const
{
    const bool computerBegan = m_computer && m_computer->mark == start().turn();
    return history().cursor() > (computerBegan ? 1 : 0);
}

Session::Progress MatchSession::progress() const
{
    Progress now = GameSession::progress();
    if (!now.isOpen)
        return now;
    now.canUndo = playerHasMovedBefore() || hasEarlierAttempt();
    now.hasSteps = playerHasMovedBefore() || now.canRedo || now.isFinished;
    now.awaitsOpponent = isComputersTurn();
    return now;
}

void MatchSession::stepBack(AttemptInfo& notes)
{
    if (!playerHasMovedBefore()) {
        history().seek(0);
        GameSession::stepBack(notes);
        return;
    }
    do {
        GameSession::stepBack(notes);
    } while (isComputersTurn() && history().canUndo());
}

void MatchSession::stepForward()
{
    do {
        GameSession::stepForward();
    } while (isComputersTurn() && history().canRedo());
}

std::string MatchSession::puzzleText() const
{
    return boardText(position().isFinished() ? start() : position());
}

std::optional<Outcome> MatchSession::outcome() const
{
    Outcome outcome{Outcome::Ending::Drawn, {{"level", levelNumber()}}};
    if (const auto winner = position().winner()) {
        outcome.ending =
            m_computer && m_computer->mark == winner ? Outcome::Ending::Lost : Outcome::Ending::Won;
        outcome.stats.insert("winner", static_cast<int>(*winner) + 1);
    }
    return outcome;
}

} // namespace baibian::tictactoe
