#pragma once

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// The pace at which Show answer makes its moves.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The session owns it")
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY changed FINAL)
    Q_PROPERTY(int speed READ speed NOTIFY changed FINAL)
    Q_PROPERTY(int interval READ interval NOTIFY changed FINAL)

public:
    Playback();

    bool isActive() const { return m_isActive; }
    void setActive(bool active);
    bool isPaused() const { return m_isPaused; }
    void setPaused(bool paused);
    /// Makes it wait, without the player having to resume it.
    void setHeld(bool held);
    /// As a multiple of the normal pace.
    int speed() const { return m_speed; }
    /// Milliseconds from one move to the next.
    int interval() const { return m_timer.interval(); }

    /// Pauses, and makes one move.
    Q_INVOKABLE void step();
    /// After the fastest comes the normal pace again.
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
