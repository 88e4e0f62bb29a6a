#include "model/inarow/match_session.h"

namespace baibian::inarow {

QString letterOf(Mark mark)
{
    return mark == Mark::X ? "X" : "O";
}

Opponent Opponent::fromText(const QString& text)
{
    return {std::max(0, QString(text).remove('X').remove('O').toInt()), text.endsWith('X')};
}

QString Opponent::toText() const
{
    return QString::number(level)
           + (computerStarts || isComputer() ? letterOf(computerStarts ? Mark::X : Mark::O) : "");
}

void MatchSession::setOpponent(const Opponent& opponent)
{
    const bool differs = opponent != this->opponent();
    setGameData(opponent.toText());
    if (differs) {
        autosave().saveSoon();
        publish({GameEvent::GameDataChanged});
    }
}

int MatchSession::partnerId() const
{
    const Player* partner = m_players.partner();
    return partner != nullptr && !opponent().isComputer() ? partner->id() : 0;
}

// A puzzle code cannot hold a finished game, so that is shared without its last move.
Board MatchSession::positionToShare() const
{
    if (!position().isFinished() || !history().canUndo())
        return position();
    const std::size_t lastStep = history().cursor() - 1;
    const std::vector<Move>& moves = history().steps()[lastStep].moves;
    Board board = history().positionAt(lastStep);
    for (auto move = moves.begin(); move + 1 != moves.end(); ++move)
        board = Rules::apply(board, *move).value_or(board);
    return board;
}

std::optional<Outcome> MatchSession::outcome() const
{
    Outcome outcome{Outcome::Ending::Drawn, {{"level", opponent().level}}};
    if (partnerId() != 0)
        outcome.stats.insert("partner", partnerId());
    if (const auto winner = position().winner()) {
        outcome.ending = isComputer(*winner) ? Outcome::Ending::Lost : Outcome::Ending::Won;
        outcome.stats.insert("winner", seatOf(*winner) + 1);
    }
    return outcome;
}

} // namespace baibian::inarow
