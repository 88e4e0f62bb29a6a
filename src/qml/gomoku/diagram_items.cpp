#include "qml/gomoku/diagram_items.h"

namespace baibian::gomoku {

DiagramItem::DiagramItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &QQuickItem::widthChanged, this, &DiagramItem::changed);
    connect(this, &DiagramItem::changed, this, [this] { update(); });
}

void DiagramItem::paint(QPainter* painter)
{
    if (m_diagram.canConvert<Diagram>())
        drawDiagram(*painter, m_diagram.value<Diagram>(), width());
    else
        drawBoard(*painter, m_side, width());
}

PointItem::PointItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    // A point has no contents until it first shows something, as most points of a board never do.
    setFlag(ItemHasContents, false);
    connect(this, &PointItem::changed, this, [this] {
        if (!m_mark.isEmpty() || m_point.value<DiagramPoint>() != DiagramPoint())
            setFlag(ItemHasContents);
        if (flags().testFlag(ItemHasContents))
            update();
    });
}

void PointItem::paint(QPainter* painter)
{
    auto point = m_point.value<DiagramPoint>();
    if (!m_mark.isEmpty())
        point.stone = m_mark == u"X" ? Mark::X : Mark::O;
    drawPoint(*painter, point, boundingRect().center(), m_pitch);
}

} // namespace baibian::gomoku
