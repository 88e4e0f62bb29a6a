#pragma once

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// The timer that paces the moves of Show answer, with its pause and speed controls.
class AnswerPlayback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY changed FINAL)
    Q_PROPERTY(int speed READ speed NOTIFY changed FINAL)
    Q_PROPERTY(int interval READ interval NOTIFY changed FINAL)

public:
    AnswerPlayback();

    bool isActive() const { return m_isActive; }
    void setActive(bool active);
    bool isPaused() const { return m_isPaused; }
    void setPaused(bool paused);
    /// Holds the playback while a screen covers its board. Unlike a pause, the player does not have
    /// to end it.
    void setHeld(bool held);
    /// Returns the speed as a multiple of the normal one.
    int speed() const { return m_speed; }
    /// Returns the milliseconds from one move to the next.
    int interval() const { return m_timer.interval(); }

    /// Pauses the playback, and makes one move.
    Q_INVOKABLE void step();
    /// Doubles the speed, or goes back to the normal speed after the fastest.
    Q_INVOKABLE void speedUp();

signals:
    void moveIsDue();
    void changed();

private:
    void update();

    QTimer m_timer;
    bool m_isActive = false;
    bool m_isPaused = false;
    bool m_isHeld = false;
    int m_speed = 1;
};

} // namespace baibian
