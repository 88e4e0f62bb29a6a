#pragma once

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// A timer that goes off once. QML's own Timer is an animation that stands still, and when nothing
/// else moves, Qt 6.4 can lose track of those and warn that its driver "is not running".
class Delay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int interval MEMBER m_intervalMs NOTIFY changed REQUIRED FINAL)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed FINAL)

public:
    explicit Delay(QObject* parent = nullptr);

    bool isRunning() const { return m_timer.isActive(); }
    Q_INVOKABLE void restart();
    Q_INVOKABLE void stop();

signals:
    void changed();
    void triggered();

private:
    int m_intervalMs = 0;
    QTimer m_timer;
};

} // namespace baibian
