#include "qml/tictactoe/stroke_item.h"

#include <QPainter>
#include <QPainterPath>

namespace baibian::tictactoe {

StrokeItem::StrokeItem(QQuickItem* parent) : PaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &StrokeItem::markChanged, this, &StrokeItem::changed);
    connect(this, &StrokeItem::changed, this, [this] { update(); });
}

void StrokeItem::paint(QPainter* painter)
{
    QPen pen(QColor(0, 0, 0, m_color.alpha() / 4), m_thickness, Qt::SolidLine, Qt::RoundCap);
    painter->strokePath(path().translated(0, 0.22 * m_thickness), pen);
    pen.setColor(m_color);
    painter->strokePath(path(), pen);
}

QPainterPath StrokeItem::path() const
{
    QPainterPath path;
    const auto addLine = [&](QPointF from, QPointF to, qreal part) {
        if (part <= 0)
            return;
        path.moveTo(from);
        path.lineTo(from + (to - from) * std::min<qreal>(part, 1));
    };
    const auto inset = [this](qreal share) {
        return boundingRect().marginsRemoved(QMarginsF(1, 1, 1, 1) * share * width());
    };
    if (m_mark == "X") {
        const QRectF box = inset(0.26);
        addLine(box.topLeft(), box.bottomRight(), 2 * m_progress);
        addLine(box.topRight(), box.bottomLeft(), 2 * m_progress - 1);
    } else if (m_mark == "O") {
        path.arcMoveTo(inset(0.22), 90);
        path.arcTo(inset(0.22), 90, 360 * m_progress);
    } else {
        addLine(m_from, m_to, m_progress);
    }
    return path;
}

} // namespace baibian::tictactoe
