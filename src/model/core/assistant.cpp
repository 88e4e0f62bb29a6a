#include "model/core/assistant.h"

namespace baibian {

Assistant::Assistant()
{
    m_thinkingDelay.setSingleShot(true);
    m_thinkingDelay.setInterval(std::chrono::milliseconds(200));
    m_thinkingDelay.callOnTimeout(this, [this] {
        m_isThinking = true;
        emit changed();
    });
}

bool Assistant::stopThinking()
{
    if (!m_isThinking)
        return false;
    m_job.cancel();
    endThinking();
    return true;
}

void Assistant::endThinking()
{
    m_thinkingDelay.stop();
    if (std::exchange(m_isThinking, false))
        emit changed();
}

void Assistant::setInterimAnswer(bool exists)
{
    if (std::exchange(m_hasInterimAnswer, exists) != exists)
        emit changed();
}

} // namespace baibian
