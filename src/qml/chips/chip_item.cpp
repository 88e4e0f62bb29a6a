#include "qml/chips/chip_item.h"

namespace baibian::chips {

ChipItem::ChipItem(QQuickItem* parent) : PaintedItem(parent)
{
    connect(this, &ChipItem::changed, this, [this] { update(); });
}

void ChipItem::paint(QPainter* painter)
{
    const auto art = m_art.value<ChipPainter>();
    painter->translate(boundingRect().center());
    if (m_isGhost)
        art.drawGhost(*painter, appearance());
    else
        art.draw(*painter, appearance());
}

QRectF ChipItem::paintedArea() const
{
    return m_art.value<ChipPainter>().paintedArea(appearance()).translated(boundingRect().center());
}

ChipAppearance ChipItem::appearance() const
{
    return {m_color, m_cellSize, m_degrees,      m_flip,
            m_lift,  m_halo,     m_haloIsDashed, m_overlap.value<QPainterPath>()};
}

} // namespace baibian::chips
