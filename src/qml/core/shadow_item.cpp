#include "qml/core/shadow_item.h"

#include "paint/core/soft_shadow.h"

namespace baibian {

ShadowItem::ShadowItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &ShadowItem::changed, this, [this] { update(); });
}

void ShadowItem::paint(QPainter* painter)
{
    QPainterPath path;
    path.addRoundedRect(boundingRect().adjusted(m_blur, m_blur, -m_blur, -m_blur), m_radius,
                        m_radius);
    drawSoftShadow(*painter, path, m_blur, m_color);
}

} // namespace baibian
