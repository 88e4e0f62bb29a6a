#include "qml/core/icon_item.h"

#include "paint/core/icons.h"

namespace baibian {

IconItem::IconItem(QQuickItem* parent) : PaintedItem(parent)
{
    setImplicitSize(20, 20);
    connect(this, &IconItem::changed, this, [this] { update(); });
}

void IconItem::paint(QPainter* painter)
{
    if (!m_name.isEmpty())
        drawIcon(*painter, m_name, boundingRect(), m_color);
}

} // namespace baibian
