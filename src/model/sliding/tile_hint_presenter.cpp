#include "model/sliding/tile_hint_presenter.h"

namespace baibian::sliding {

void TileHintPresenter::followPosition(const GameEvent& /*event*/)
{
    m_hintedMove.reset();
    m_shortestPossible.reset();
    switch (m_session.phase()) {
    case Session::Ready:
        say([] { return Remark{Game::Plain, tr("Click the picture or press Space to shuffle")}; });
        break;
    case Session::Answering:
        say([this] { return answerRemark(); });
        break;
    case Session::Answered:
        say(afterAnswer);
        break;
    case Session::Finished:
        say([] { return Remark{Game::Plain, tr("Click the picture or press Space to go on")}; });
        reviewGame();
        break;
    default:
        sayAfterMove({});
    }
}

void TileHintPresenter::takeAdvice(HelpRequest request)
{
    if (request == HelpRequest::Coach) {
        sayAsCoach([this] { return Remark{Game::Good, distance()}; });
    } else if (request == HelpRequest::Answer) {
        m_answerIsShortest = m_session.advice().detail.isShortest;
    } else {
        m_hintedMove = m_session.advice().line.front();
        say([this, move = *m_hintedMove] { return hintRemark(move); });
    }
}

Game::Remark TileHintPresenter::hintRemark(Direction move) const
{
    const std::array advice{tr("Slide the marked tile up."), tr("Slide the marked tile down."),
                            tr("Slide the marked tile left."), tr("Slide the marked tile right.")};
    //: Two sentences
    return {Game::Good, tr("%1 %2").arg(advice.at(static_cast<std::size_t>(move)), distance())};
}

Game::Remark TileHintPresenter::answerRemark() const
{
    const int movesLeft = m_session.solverHelp()->answerMovesLeft();
    return {Game::Plain, m_answerIsShortest
                             ? tr("A shortest way: %n move(s) to go", nullptr, movesLeft)
                             : tr("One way to solve it: %n move(s) to go", nullptr, movesLeft)};
}

void TileHintPresenter::reviewGame()
{
    m_session.solverHelp()->analyse(
        m_session.start(), [this](const SlidingSession::Advice& advice) {
            if (advice.detail.isShortest) {
                m_shortestPossible = static_cast<int>(advice.line.size());
                emit changed();
            }
        });
}

QString TileHintPresenter::distance() const
{
    const int moves = static_cast<int>(m_session.advice().line.size());
    return m_session.advice().detail.isShortest
               ? tr("The shortest way takes %n more move(s).", nullptr, moves)
               : tr("It can be done in %n more move(s).", nullptr, moves);
}

} // namespace baibian::sliding
