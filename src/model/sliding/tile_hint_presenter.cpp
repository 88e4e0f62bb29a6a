#include "model/sliding/tile_hint_presenter.h"

namespace baibian::sliding {

TileHintPresenter::TileHintPresenter(SlidingSession& session, Game& voice)
    : HintPresenter(session, voice), m_session(session)
{
    connect(&session, &Session::opened, this, &TileHintPresenter::followPosition);
    connect(&session, &Session::positionChanged, this, &TileHintPresenter::followPosition);
    connect(&session, &Session::advised, this, &TileHintPresenter::takeAdvice);
    connect(&session, &Session::restarted, this, [this] {
        if (m_session.canUndo() && m_session.phase() == Session::Playing)
            say(freshStart());
    });
}

void TileHintPresenter::followPosition()
{
    const int movesLeft = static_cast<int>(m_session.answerMovesLeft());
    m_hintedMove.reset();
    m_shortestPossible.reset();

    switch (m_session.phase()) {
    case Session::Ready:
        say({Game::Plain, tr("Click the picture or press Space to shuffle")});
        break;
    case Session::Answering:
        say({Game::Plain, m_answerIsShortest
                              ? tr("A shortest way: %n move(s) to go", nullptr, movesLeft)
                              : tr("One way to solve it: %n move(s) to go", nullptr, movesLeft)});
        break;
    case Session::Answered:
        say(answered());
        break;
    case Session::Finished:
        say({Game::Plain, tr("Click the picture or press Space to go on")});
        reviewGame();
        break;
    default:
        sayAfterMove({});
    }
    emit changed();
}

void TileHintPresenter::takeAdvice(Session::Request request)
{
    if (request == Session::Request::Coach) {
        sayAsCoach({Game::Good, distance()});
    } else if (request == Session::Request::Answer) {
        m_answerIsShortest = m_session.advice().detail.isShortest;
    } else if (request == Session::Request::Hint) {
        const Direction move = m_session.advice().line.front();
        const std::array advice{tr("Slide the marked tile up."), tr("Slide the marked tile down."),
                                tr("Slide the marked tile left."),
                                tr("Slide the marked tile right.")};
        m_hintedMove = move;
        //: Two sentences
        say({Game::Good, tr("%1 %2").arg(advice.at(static_cast<std::size_t>(move)), distance())});
        emit changed();
    }
}

void TileHintPresenter::reviewGame()
{
    m_session.review([this](const SlidingSession::GameAdvice& advice) {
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
