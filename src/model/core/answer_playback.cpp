#include "model/core/answer_playback.h"

namespace baibian {

AnswerPlayback::AnswerPlayback()
{
    connect(&m_timer, &QTimer::timeout, this, &AnswerPlayback::moveIsDue);
    update();
}

void AnswerPlayback::setActive(bool active)
{
    if (std::exchange(m_isActive, active) != active)
        setPaused(false);
}

void AnswerPlayback::setPaused(bool paused)
{
    m_isPaused = paused && m_isActive;
    update();
}

void AnswerPlayback::setHeld(bool held)
{
    if (std::exchange(m_isHeld, held) != held)
        update();
}

void AnswerPlayback::step()
{
    if (!m_isActive || m_isHeld)
        return;
    setPaused(true);
    emit moveIsDue();
}

void AnswerPlayback::speedUp()
{
    constexpr int fastest = 16;
    m_speed = m_speed == fastest ? 1 : 2 * m_speed;
    update();
}

void AnswerPlayback::update()
{
    constexpr int normalIntervalMs = 340;
    m_timer.setInterval(normalIntervalMs / m_speed);
    if (m_isActive && !m_isPaused && !m_isHeld)
        m_timer.start();
    else
        m_timer.stop();
    emit changed();
}

} // namespace baibian
