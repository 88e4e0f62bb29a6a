#include "model/gomoku/point_hint_presenter.h"

#include "files/gomoku/gomoku_text.h"

namespace baibian::gomoku {

void PointHintPresenter::addMarkersTo(Diagram& diagram) const
{
    const PositionAnalysis& analysis = m_session.advice().detail;
    if (m_session.isCoaching() && m_session.isAssisted() && analysis.value != GameValue::Win) {
        for (const int cell : analysis.dangerousCells) {
            if (diagram.points[cell].marker == DiagramPoint::Marker::None)
                diagram.points[cell].marker = DiagramPoint::Marker::Danger;
        }
    }
    if (m_hint)
        diagram.points[*m_hint] = {
            m_session.position().turn(), true, {}, DiagramPoint::Marker::Suggested};
}

void PointHintPresenter::followPosition(const GameEvent& /*event*/)
{
    m_hint.reset();
    if (m_session.phase() == Session::Answering)
        say([] {
            return Remark{Game::Plain,
                          tr("Both sides play the best moves that the computer can find.")};
        });
    else if (m_session.phase() == Session::Answered)
        say(afterAnswer);
    else if (m_session.isComputersTurn() || m_session.phase() == Session::Finished)
        say({});
    else
        sayAfterMove({});
}

void PointHintPresenter::takeAdvice(HelpRequest request)
{
    const MatchSession::Advice& advice = m_session.advice();
    if (request == HelpRequest::Answer || advice.line.empty()
        || !m_session.position().isFree(advice.line.front()))
        return;
    if (request == HelpRequest::Hint)
        m_hint = advice.line.front();
    if (m_hint)
        say([this, cell = *m_hint] { return hintRemark(cell); });
    else
        sayAsCoach([this] { return coachRemark(); });
}

Game::Remark PointHintPresenter::hintRemark(int cell) const
{
    const PositionAnalysis& analysis = m_session.advice().detail;
    const QString name =
        QString::fromStdString(pointName(cell, m_session.position().variant().width));
    if (!analysis.cells.empty() && analysis.cells[cell] == GameValue::Win)
        return {Game::Good, tr("Play %1: it wins against any defence.").arg(name)};
    if (analysis.value == GameValue::Loss)
        return {Game::Warning,
                tr("Every move loses against best play. %1 puts up a fight.").arg(name)};
    return {Game::Plain, tr("%1 looks best, but that is a guess.").arg(name)};
}

Game::Remark PointHintPresenter::coachRemark() const
{
    const PositionAnalysis& analysis = m_session.advice().detail;
    const Mark turn = m_session.position().turn();
    const QString opponent = GomokuText::colorName(otherThan(turn));
    if (analysis.value == GameValue::Win)
        return {Game::Good, tr("%1 can force a win.").arg(GomokuText::colorName(turn))};
    if (analysis.value == GameValue::Loss)
        return {Game::Warning, tr("%1 wins with best play.").arg(opponent)};
    switch (analysis.danger) {
    case Danger::Win:
        return {Game::Warning, tr("%1 has four. Block it now.").arg(opponent)};
    case Danger::DoubleThreat:
        return {Game::Warning,
                tr("%1 is about to make an open four, or two fours. Block it now.").arg(opponent)};
    case Danger::ForcingWin:
        return {Game::Warning, tr("Left alone, %1 can win by a chain of threats.").arg(opponent)};
    case Danger::None:
        break;
    }
    return {Game::Plain, tr("No threat in sight. Who is winning is not known.")};
}

} // namespace baibian::gomoku
