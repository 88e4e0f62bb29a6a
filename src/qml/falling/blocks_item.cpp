#include "qml/falling/blocks_item.h"

#include "engine/falling/stack.h"
#include "paint/falling/block_painter.h"

#include <QPainterPath>

namespace baibian::falling {

BlocksItem::BlocksItem(QQuickItem* parent) : PaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &BlocksItem::changed, this, [this] { update(); });
}

void BlocksItem::paint(QPainter* painter)
{
    const QStringList rows = m_cells.split('/');
    const qreal side = height() / static_cast<qreal>(rows.size());
    QPainterPath whole;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            const auto kind = kindOfLetter(rows[y][x].toLatin1());
            const QRectF cell(x * side, y * side, side, side);
            if (m_look == Solid && (kind || rows[y][x] == greyCell))
                drawBlock(*painter, cell, kind, m_isPatterned);
            else if (kind && m_look == Ghost)
                drawGhostBlock(*painter, cell, *kind);
            else if (kind)
                whole.addRect(cell);
        }
    }

    whole = whole.simplified();
    if (m_look == Flash) {
        painter->fillPath(whole, Qt::white);
    } else if (m_look == Outline) {
        // The outline is clipped, so that it lies inside the cells that it marks.
        painter->setClipPath(whole);
        painter->fillPath(whole, QColor(255, 255, 255, 46));
        QPen pen(Qt::white, 0.18 * side, Qt::CustomDashLine, Qt::FlatCap, Qt::MiterJoin);
        pen.setDashPattern({0.3 / 0.18, 0.2 / 0.18});
        pen.setDashOffset(0.15 / 0.18);
        painter->strokePath(whole, pen);
    }
}

} // namespace baibian::falling
