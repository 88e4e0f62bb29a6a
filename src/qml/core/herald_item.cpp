#include "qml/core/herald_item.h"

#include <QAccessible>

namespace baibian {

HeraldItem::HeraldItem(QQuickItem* parent) : QQuickItem(parent)
{
    // Of texts that chase each other, only the last is worth saying.
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(60));
    m_settling.callOnTimeout(this, &HeraldItem::announce);
    connect(this, &HeraldItem::textChanged, &m_settling, qOverload<>(&QTimer::start));
}

void HeraldItem::announce()
{
    if (m_text.isEmpty() || !isVisible())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(this, m_text);
#else
    // Screen readers read out a notification when it appears.
    QAccessibleEvent event(this, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace baibian
