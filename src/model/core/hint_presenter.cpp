#include "model/core/hint_presenter.h"

namespace baibian {

HintPresenter::HintPresenter(const Session& session, Game& voice)
    : m_session(session), m_voice(voice)
{
    connect(&session, &Session::changed, this, [this] {
        if (m_isCoachSpeaking && !m_session.isCoaching())
            say({});
    });
}

void HintPresenter::say(const Remark& remark)
{
    m_isCoachSpeaking = false;
    m_voice.say(remark.tone, remark.text);
}

void HintPresenter::sayAsCoach(const Remark& remark)
{
    if (!m_session.isCoaching())
        return;
    say(remark);
    m_isCoachSpeaking = true;
}

void HintPresenter::sayAfterMove(const Remark& remark)
{
    // The coach's last words stay until its next, or they would flicker with every move.
    const bool coachGoesOn =
        m_isCoachSpeaking && m_session.phase() == Session::Playing && m_session.moves() > 0;
    if (m_session.isAnswerCutShort())
        say({Game::Plain, tr("The answer stopped here. Play on, or undo it.")});
    else if (!coachGoesOn)
        say(remark);
}

} // namespace baibian
