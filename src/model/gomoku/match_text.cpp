#include "model/gomoku/match_text.h"

#include "files/gomoku/gomoku_text.h"
#include "files/gomoku/win_puzzles.h"
#include "model/gomoku/opponent_levels.h"

namespace baibian::gomoku {

QString MatchText::caption() const
{
    if (m_session.phase() == Session::Loading)
        return {};
    const BoardVariant& variant = m_session.position().variant();
    const QString rule = GomokuText::ruleName(variant.rule);
    if (m_puzzle >= 0)
        return tr("%1 · puzzle %2 of %3").arg(rule).arg(m_puzzle + 1).arg(WinPuzzle::all().size());
    return QString("%1×%1 · %2 · %3")
        .arg(variant.width)
        .arg(rule,
             OpponentLevels::titles().at(OpponentLevels::fromStored(m_session.opponent().level)));
}

QString MatchText::instruction() const
{
    if (m_session.phase() == Session::Loading)
        return {};
    const Board& board = m_session.position();
    if (m_puzzle >= 0)
        return (WinPuzzle::all().at(m_puzzle).moves > 2
                    ? tr("%1 to move and win. Keep making fours and open threes.")
                    : tr("%1 to move and win."))
            .arg(GomokuText::colorName(m_session.start().turn()));
    switch (board.opening().stage()) {
    case Swap2::Stage::LayThree:
        return tr("Swap2: the first player lays two black stones and a white one.");
    case Swap2::Stage::LayTwo:
        return tr("Swap2: the second player lays one more stone of each colour.");
    case Swap2::Stage::FirstChoice:
    case Swap2::Stage::SecondChoice:
        return tr("Swap2: choose a colour. White moves next.");
    case Swap2::Stage::Over:
        break;
    }
    return std::array{tr("Get five or more in a row."), tr("Get exactly five in a row."),
                      tr("Get five in a row. Black may not play on a crossed point.")}
        .at(static_cast<std::size_t>(board.variant().rule));
}

QString MatchText::result() const
{
    if (m_status.result().isEmpty())
        return {};
    const Board& board = m_session.position();
    if (m_session.phase() == Session::Answered)
        return GomokuText::stateOf(board, board.winner());
    if (m_puzzle >= 0)
        return board.winner() == m_session.start().turn() ? tr("Solved") : tr("Not this time");
    return board.hasResigned() ? tr("%1 by resignation").arg(m_status.result()) : m_status.result();
}

} // namespace baibian::gomoku
