#include "qml/chips/chip_item.h"

namespace baibian::chips {

ChipItem::ChipItem(QQuickItem* parent) : PaintedItem(parent)
{
    connect(this, &ChipItem::changed, this, [this] { update(); });
}

void ChipItem::paint(QPainter* painter)
{
    const auto art = m_art.value<ChipPainter>();
    const ChipAppearance look{m_color, m_cellSize, m_degrees,      m_flip,
                              m_lift,  m_halo,     m_haloIsDashed, m_overlap.value<QPainterPath>()};
    painter->translate(boundingRect().center());
    if (m_isGhost)
        art.drawGhost(*painter, look);
    else
        art.draw(*painter, look);
}

} // namespace baibian::chips
