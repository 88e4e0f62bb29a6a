#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// Goes through the steps of a recorded game at their own times, with pause, seeking and speed.
class ReplayPlayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int step READ step WRITE seek NOTIFY stepChanged FINAL)
    Q_PROPERTY(int lastStep READ lastStep NOTIFY stepChanged FINAL)
    Q_PROPERTY(QString time READ timeText NOTIFY stepChanged FINAL)
    Q_PROPERTY(bool playing READ isPlaying WRITE setPlaying NOTIFY changed FINAL)
    Q_PROPERTY(qreal speed READ speed NOTIFY changed FINAL)

public:
    ReplayPlayer();

    /// Returns the message for a game that is older than the last `keptGames`.
    static QString goneText(int keptGames);

    /// Loads the time at which each step begins, and pauses at the first. There must be at least
    /// one.
    void load(std::vector<std::chrono::milliseconds> times);

    int step() const { return m_step; }
    int lastStep() const { return static_cast<int>(m_times.size()) - 1; }
    void seek(int step);
    QString timeText() const;

    bool isPlaying() const { return m_isPlaying; }
    /// Playing from the last step begins again at the first.
    void setPlaying(bool playing);
    qreal speed() const { return m_speed; }
    /// Doubles the speed, or goes to the slowest after the fastest.
    Q_INVOKABLE void cycleSpeed();

signals:
    void stepChanged();
    void changed();

private:
    void restartClock();
    void advance();

    std::vector<std::chrono::milliseconds> m_times{{}};
    int m_step = 0;
    bool m_isPlaying = false;
    qreal m_speed = 1;
    // The replay's time is measured from one start, so that late timers do not add up.
    std::chrono::milliseconds m_timeAtStart{0};
    QElapsedTimer m_sinceStart;
    QTimer m_timer;
};

} // namespace baibian
