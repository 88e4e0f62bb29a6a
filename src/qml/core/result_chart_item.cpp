#include "qml/core/result_chart_item.h"

#include "qml/core/theme.h"

#include <QPainter>

namespace baibian {

ResultChartItem::ResultChartItem(QQuickItem* parent) : PaintedItem(parent)
{
    const auto repaint = [this] { update(); };
    connect(this, &ResultChartItem::changed, this, repaint);
    connect(&Theme::instance(), &Theme::changed, this, repaint);
}

void ResultChartItem::paint(QPainter* painter)
{
    if (m_results.isEmpty())
        return;
    constexpr qreal markRadius = 5;
    const Theme& theme = Theme::instance();
    const QRectF area = boundingRect().marginsRemoved(QMarginsF() + markRadius + 1);
    const qreal highest = std::max(1.0, std::ranges::max(m_results));
    const auto bestOf = [this](const auto& results) {
        return m_isLowerBetter ? std::ranges::min_element(results)
                               : std::ranges::max_element(results);
    };
    const auto pointOf = [&](qsizetype index) {
        const qreal share = m_results.size() > 1 ? qreal(index) / qreal(m_results.size() - 1) : 0.5;
        return QPointF(area.left() + share * area.width(),
                       area.bottom() - m_results[index] / highest * area.height());
    };

    // A long history is thinned to about this many results.
    constexpr qsizetype mostPoints = 100;
    QPolygonF line;
    for (qsizetype index = 0; index < m_results.size() - 1;
         index += 1 + m_results.size() / mostPoints)
        line.append(pointOf(index));
    line.append(pointOf(m_results.size() - 1));

    QColor fill = theme.accent();
    fill.setAlphaF(0.12F);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(fill);
    painter->drawPolygon(QPolygonF(line) << QPointF(line.last().x(), area.bottom())
                                         << QPointF(line.first().x(), area.bottom()));
    painter->setPen(theme.line());
    painter->drawLine(area.bottomLeft(), area.bottomRight());
    painter->setPen(QPen(theme.accent(), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(line);
    painter->setPen(QPen(theme.surface(), 1.5));
    painter->setBrush(theme.gold());
    painter->drawEllipse(pointOf(bestOf(m_results) - m_results.cbegin()), markRadius, markRadius);
}

} // namespace baibian
