#include "qml/gomoku/diagram_items.h"

namespace baibian::gomoku {

DiagramItem::DiagramItem(QQuickItem* parent) : PaintedItem(parent)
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

PointItem::PointItem(QQuickItem* parent) : PaintedItem(parent)
{
    connect(this, &PointItem::changed, this, [this] { update(); });
}

void PointItem::paint(QPainter* painter)
{
    auto point = m_point.value<DiagramPoint>();
    if (!m_mark.isEmpty())
        point.stone = m_mark == u"X" ? Mark::X : Mark::O;
    drawPoint(*painter, point, boundingRect().center(), m_pitch);
}

} // namespace baibian::gomoku
