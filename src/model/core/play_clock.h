#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <chrono>

namespace baibian {

/// A stopwatch for one attempt.
class PlayClock : public QObject {
    Q_OBJECT

public:
    PlayClock();

    std::chrono::milliseconds elapsed() const;
    bool isRunning() const { return m_sinceResume.isValid(); }
    void setRunning(bool running);
    /// Only while it runs, and never below zero.
    void takeOff(std::chrono::milliseconds time);
    /// Also stops it.
    void reset(std::chrono::milliseconds elapsed);

signals:
    /// Three times a second while it runs, once of them as a second is full.
    void ticked();

private:
    void scheduleTick();

    std::chrono::milliseconds m_banked{0};
    QElapsedTimer m_sinceResume;
    QTimer m_ticker;
};

/// As 1:24, or 1:02:03.
QString clockText(std::chrono::milliseconds time);
/// With tenths of a second.
QString exactClockText(std::chrono::milliseconds time);

} // namespace baibian
