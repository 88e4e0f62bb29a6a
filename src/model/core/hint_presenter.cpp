#include "model/core/hint_presenter.h"

namespace baibian {

void HintPresenter::handleEvent(const GameEvent& event)
{
    if (event.kind == GameEvent::Acted)
        return;
    if (event.kind == GameEvent::Advised)
        takeAdvice(event.request);
    else if (event.changesPosition() || event.kind == GameEvent::AnswerStopped)
        followPosition(event);
    else if (m_isCoachSpeaking && !m_session.isCoaching())
        say({});
    else if (event.kind == GameEvent::CoachChanged && m_session.isCoaching() && m_session.canAsk()
             && m_session.moves() == 0 && !m_session.isAssisted())
        announceCoach();
    if (event.kind == GameEvent::Restarted && m_session.canUndo() && m_session.isUnderWay())
        say([this] { return afterRestart(); });
    emit changed();
}

void HintPresenter::say(const Game::RemarkSource& remark)
{
    m_isCoachSpeaking = false;
    m_game.say(remark);
}

void HintPresenter::sayAsCoach(const Game::RemarkSource& remark)
{
    if (!m_session.isCoaching())
        return;
    say(remark);
    m_isCoachSpeaking = true;
    m_session.markAssisted();
}

void HintPresenter::announceCoach()
{
    say([] { return Remark{Game::Plain, tr("The coach will comment after your first move.")}; });
    m_isCoachSpeaking = true;
}

void HintPresenter::sayAfterMove(const Game::RemarkSource& remark)
{
    const bool isPlaying = m_session.phase() == Session::Playing;
    // The coach's last remark stays until its next one, or it would flicker with every move.
    const bool coachGoesOn = m_isCoachSpeaking && isPlaying && m_session.moves() > 0;
    if (isPlaying && m_session.endsInAnswer())
        say([] {
            return Remark{Game::Plain, tr("The answer stopped here. Play on, or undo it.")};
        });
    else if (!coachGoesOn)
        say(remark);
}

} // namespace baibian
