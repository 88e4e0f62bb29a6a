#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <chrono>

namespace baibian {

/// A stopwatch that measures how long the player has spent on one attempt.
class PlayClock : public QObject {
    Q_OBJECT

public:
    PlayClock();

    std::chrono::milliseconds elapsed() const;
    bool isRunning() const { return m_sinceResume.isValid(); }
    void setRunning(bool running);
    /// Subtracts time from a running clock, but never goes below zero.
    void takeOff(std::chrono::milliseconds time);
    /// Stops the clock and sets it to `elapsed`.
    void reset(std::chrono::milliseconds elapsed);

signals:
    /// Emitted three times a second while the clock runs, once of them exactly on the full second.
    void ticked();

private:
    void scheduleTick();

    std::chrono::milliseconds m_banked{0};
    QElapsedTimer m_sinceResume;
    QTimer m_ticker;
};

/// Formats a time as "1:24" or "1:02:03".
QString clockText(std::chrono::milliseconds time);
/// Formats a time with tenths of a second, as "1:24.5".
QString exactClockText(std::chrono::milliseconds time);
/// Formats a time with milliseconds, as "1:24.512".
QString preciseClockText(std::chrono::milliseconds time);

} // namespace baibian
