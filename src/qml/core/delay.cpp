#include "qml/core/delay.h"

namespace baibian {

Delay::Delay(QObject* parent) : QObject(parent)
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, [this] {
        emit changed();
        emit triggered();
    });
}

void Delay::restart()
{
    m_timer.start(m_intervalMs);
    emit changed();
}

void Delay::stop()
{
    m_timer.stop();
    emit changed();
}

} // namespace baibian
