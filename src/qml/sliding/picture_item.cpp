#include "qml/sliding/picture_item.h"

#include "paint/sliding/tile_painter.h"

namespace baibian::sliding {

PictureItem::PictureItem(QQuickItem* parent) : PaintedItem(parent)
{
    connect(this, &PictureItem::changed, this, [this] { update(); });
}

void PictureItem::paint(QPainter* painter)
{
    if (const auto image = m_art.value<QImage>(); !image.isNull())
        drawImagePart(*painter, image, image.rect(), boundingRect(), m_radius);
    if (!m_art.canConvert<TilePainter>())
        return;
    const auto art = m_art.value<TilePainter>();
    if (m_tile == 0)
        art.drawWhole(*painter, boundingRect(), m_radius);
    else if (m_tile <= art.size.cells())
        art.drawTile(*painter, m_tile, boundingRect());
}

} // namespace baibian::sliding
