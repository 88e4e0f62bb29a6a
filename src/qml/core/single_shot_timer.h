#pragma once

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace baibian {

/// A timer that fires once. It replaces QML's Timer, which in Qt 6.4 can stall and warn that the
/// animation driver "is not running".
class SingleShotTimer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int interval MEMBER m_intervalMs NOTIFY changed REQUIRED FINAL)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed FINAL)

public:
    explicit SingleShotTimer(QObject* parent = nullptr);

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
