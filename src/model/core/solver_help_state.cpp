#include "model/core/solver_help_state.h"

namespace baibian {

SolverHelpState::SolverHelpState()
{
    m_thinkingDelay.setSingleShot(true);
    m_thinkingDelay.setInterval(std::chrono::milliseconds(200));
    m_thinkingDelay.callOnTimeout(this, [this] {
        m_isThinking = true;
        emit changed();
    });
}

bool SolverHelpState::stopThinking()
{
    if (!m_isThinking)
        return false;
    m_job.cancel();
    endThinking();
    return true;
}

void SolverHelpState::endThinking()
{
    m_thinkingDelay.stop();
    if (std::exchange(m_isThinking, false))
        emit changed();
}

void SolverHelpState::setInterimAnswer(bool exists)
{
    if (std::exchange(m_hasInterimAnswer, exists) != exists)
        emit changed();
}

} // namespace baibian
