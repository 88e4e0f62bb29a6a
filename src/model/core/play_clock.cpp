#include "model/core/play_clock.h"

namespace baibian {

using namespace std::chrono_literals;

PlayClock::PlayClock()
{
    m_ticker.setSingleShot(true);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        scheduleTick();
        emit ticked();
    });
}

std::chrono::milliseconds PlayClock::elapsed() const
{
    return m_banked + std::chrono::milliseconds(isRunning() ? m_sinceResume.elapsed() : 0);
}

void PlayClock::setRunning(bool running)
{
    if (running == isRunning())
        return;
    if (running) {
        m_sinceResume.start();
        scheduleTick();
    } else {
        reset(elapsed());
    }
}

void PlayClock::takeOff(std::chrono::milliseconds time)
{
    if (isRunning())
        m_banked -= std::min(time, elapsed());
}

void PlayClock::reset(std::chrono::milliseconds elapsed)
{
    m_banked = elapsed;
    m_sinceResume.invalidate();
    m_ticker.stop();
}

void PlayClock::scheduleTick()
{
    constexpr auto third = 334ms;
    m_ticker.start(third - elapsed() % 1s % third);
}

QString clockText(std::chrono::milliseconds time)
{
    const auto twoDigits = [](qint64 number) {
        return QString::number(number).rightJustified(2, '0');
    };
    const QString seconds = twoDigits(time % 1min / 1s);
    if (time < 1h)
        return QString::number(time / 1min) + ':' + seconds;
    return QString::number(time / 1h) + ':' + twoDigits(time % 1h / 1min) + ':' + seconds;
}

QString preciseClockText(std::chrono::milliseconds time)
{
    return clockText(time) + '.' + QString::number(time % 1s / 1ms).rightJustified(3, '0');
}

QString exactClockText(std::chrono::milliseconds time)
{
    return clockText(time) + '.' + QString::number(time % 1s / 100ms);
}

} // namespace baibian
