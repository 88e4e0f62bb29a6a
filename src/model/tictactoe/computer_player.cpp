#include "model/tictactoe/computer_player.h"

#include <QRandomGenerator>

namespace baibian::tictactoe {

using namespace std::chrono_literals;

ComputerPlayer::ComputerPlayer(MatchSession& session)
    : m_session(session), m_chooser(QRandomGenerator::global()->generate64())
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
    m_choice.reset();
    m_isThinking = isDue();
    if (!m_isThinking)
        return;
    m_minimumDelay.start();
    const auto level = static_cast<Difficulty>(m_session.opponent().level);
    const auto job = [this, level, board = m_session.position()](const std::stop_token& stop) {
        SearchBudget budget = budgetOf(600ms, stop);
        return m_chooser.choose(board, level, budget);
    };
    m_job.start(job, [this](int cell) {
        m_choice = cell;
        moveIfReady();
    });
}

void ComputerPlayer::moveIfReady()
{
    if (m_choice && !m_minimumDelay.isActive())
        m_session.play(*m_choice);
}

} // namespace baibian::tictactoe
