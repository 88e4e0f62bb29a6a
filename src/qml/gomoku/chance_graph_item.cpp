#include "qml/gomoku/chance_graph_item.h"

#include "qml/core/theme.h"

#include <QPainter>

namespace baibian::gomoku {

ChanceGraphItem::ChanceGraphItem(QQuickItem* parent) : PaintedItem(parent)
{
    setAntialiasing(true);
    const auto repaint = [this] { update(); };
    connect(this, &ChanceGraphItem::changed, this, repaint);
    connect(&Theme::instance(), &Theme::changed, this, repaint);
}

void ChanceGraphItem::paint(QPainter* painter)
{
    constexpr qreal dotRadius = 4;
    const Theme& theme = Theme::instance();
    const QRectF area = boundingRect().marginsRemoved(QMarginsF() + dotRadius + 1);
    const auto placeOf = [&](qsizetype index) {
        const qreal share = static_cast<qreal>(index)
                            / static_cast<qreal>(std::max<qsizetype>(1, m_chances.size() - 1));
        return QPointF(area.left() + share * area.width(),
                       area.bottom() - m_chances.value(index) * area.height());
    };
    painter->fillRect(area, theme.line());
    QPolygonF curve;
    for (qsizetype index = 0; index < m_chances.size(); ++index) {
        if (m_chances[index] >= 0)
            curve << placeOf(index);
    }
    if (!curve.isEmpty()) {
        painter->fillRect(QRectF(QPointF(curve.first().x(), area.top()), area.bottomRight()),
                          QColor(250, 248, 243));
        painter->setPen(Qt::NoPen);
        painter->setBrush(QColor(44, 48, 60));
        painter->drawPolygon(QPolygonF(curve)
                             << area.bottomRight() << QPointF(curve.first().x(), area.bottom()));
    }
    painter->setPen(QPen(theme.ring(), 1, Qt::DotLine));
    painter->drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
    painter->setBrush(Qt::NoBrush);
    painter->setPen(theme.line());
    painter->drawRect(area);
    painter->setPen(QPen(theme.accent(), 2));
    painter->drawLine(QLineF(placeOf(m_current).x(), 0, placeOf(m_current).x(), height()));
    painter->setPen(QPen(Qt::white, 1));
    painter->setBrush(theme.alarm());
    for (const int index : std::as_const(m_turningPoints))
        painter->drawEllipse(placeOf(index), dotRadius, dotRadius);
}

} // namespace baibian::gomoku
