#include "model/inarow/computer_player.h"

namespace baibian::inarow {

using namespace std::chrono_literals;

ComputerPlayer::ComputerPlayer(MatchSession& session, std::function<Search()> prepareSearch)
    : m_session(session), m_prepareSearch(std::move(prepareSearch))
{
    m_minimumDelay.setSingleShot(true);
    m_minimumDelay.setInterval(350ms);
    m_minimumDelay.callOnTimeout(this, &ComputerPlayer::moveIfReady);
}

void ComputerPlayer::handleEvent(const GameEvent& event)
{
    if (event.changesPosition() || event.kind == GameEvent::GameDataChanged
        || isDue() != m_isThinking)
        restart();
}

void ComputerPlayer::restart()
{
    m_job.cancel();
    m_moves.clear();
    m_isThinking = isDue();
    if (!m_isThinking)
        return;
    m_minimumDelay.start();
    m_job.start(m_prepareSearch(), [this](const std::vector<int>& moves) {
        m_moves = moves;
        moveIfReady();
    });
}

void ComputerPlayer::moveIfReady()
{
    if (!m_moves.empty() && !m_minimumDelay.isActive())
        m_session.play(std::exchange(m_moves, {}));
}

} // namespace baibian::inarow
