#include "qml/chips/area_mark_item.h"

#include "paint/chips/area_painter.h"
#include "paint/chips/chip_painter.h"
#include "qml/core/theme.h"

namespace baibian::chips {

AreaMarkItem::AreaMarkItem(QQuickItem* parent) : PaintedItem(parent)
{
    connect(this, &AreaMarkItem::changed, this, &AreaMarkItem::followArea);
}

void AreaMarkItem::paint(QPainter* painter)
{
    const auto area = m_area.value<QPainterPath>();
    painter->translate(-position());
    if (m_isLit)
        drawLitArea(*painter, area, m_cellSize);
    else
        drawShadedArea(*painter, area, m_cellSize, Theme::instance().alarm());
}

void AreaMarkItem::followArea()
{
    constexpr qreal roomForGlow = 0.5;
    const auto area = m_area.value<QPainterPath>();
    const QRect box = QTransform::fromScale(m_cellSize, m_cellSize)
                          .mapRect(area.boundingRect() + (QMarginsF() + roomForGlow))
                          .toAlignedRect();
    setVisible(!area.isEmpty());
    setPosition(box.topLeft());
    setSize(area.isEmpty() ? QSize(0, 0) : box.size());
    update();
}

} // namespace baibian::chips
