#include "model/core/replay_player.h"

#include "model/core/play_clock.h"

namespace baibian {

ReplayPlayer::ReplayPlayer()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout(this, &ReplayPlayer::advance);
}

QString ReplayPlayer::goneText(int keptGames)
{
    return tr("The moves of this game are gone. Only those of the last %1 games are kept.")
        .arg(keptGames);
}

void ReplayPlayer::load(std::vector<std::chrono::milliseconds> times)
{
    setPlaying(false);
    m_times = std::move(times);
    seek(0);
}

void ReplayPlayer::seek(int step)
{
    m_step = std::clamp(step, 0, lastStep());
    restartClock();
    emit stepChanged();
}

QString ReplayPlayer::timeText() const
{
    return preciseClockText(m_times[m_step]);
}

void ReplayPlayer::setPlaying(bool playing)
{
    if (playing && m_step == lastStep())
        seek(0);
    m_isPlaying = playing;
    restartClock();
    emit changed();
}

void ReplayPlayer::cycleSpeed()
{
    m_speed = m_speed >= 4 ? 0.5 : 2 * m_speed;
    restartClock();
    emit changed();
}

void ReplayPlayer::restartClock()
{
    m_timeAtStart = m_times[m_step];
    m_sinceStart.start();
    if (m_isPlaying)
        m_timer.start(0);
    else
        m_timer.stop();
}

void ReplayPlayer::advance()
{
    using Ms = std::chrono::duration<double, std::milli>;
    const Ms now = m_timeAtStart + Ms(m_sinceStart.elapsed()) * m_speed;
    const int before = m_step;
    while (m_step < lastStep() && m_times[m_step + 1] <= now)
        ++m_step;
    if (m_step != before)
        emit stepChanged();

    if (m_step == lastStep()) {
        setPlaying(false);
        return;
    }
    const Ms wait = std::min<Ms>((m_times[m_step + 1] - now) / m_speed, std::chrono::minutes(1));
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(wait));
}

} // namespace baibian
