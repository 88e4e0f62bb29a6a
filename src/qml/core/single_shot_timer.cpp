#include "qml/core/single_shot_timer.h"

namespace baibian {

SingleShotTimer::SingleShotTimer(QObject* parent) : QObject(parent)
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, [this] {
        emit changed();
        emit triggered();
    });
}

void SingleShotTimer::restart()
{
    m_timer.start(m_intervalMs);
    emit changed();
}

void SingleShotTimer::stop()
{
    m_timer.stop();
    emit changed();
}

} // namespace baibian
