#include "paint/chips/area_painter.h"

#include "paint/core/soft_shadow.h"

namespace baibian::chips {

QPainterPath pathOf(const std::vector<Cell>& cells)
{
    constexpr qreal gap = 0.035;
    QPainterPath path;
    for (const Cell cell : cells)
        path.addRoundedRect(cell.column + gap, cell.row + gap, 1 - 2 * gap, 1 - 2 * gap, 0.11,
                            0.11);
    return path;
}

void drawLitArea(QPainter& painter, const QPainterPath& area, qreal unit)
{
    const QPainterPath path = QTransform::fromScale(unit, unit).map(area);
    painter.setRenderHint(QPainter::Antialiasing);
    drawSoftShadow(painter, path, 0.3 * unit, QColor(255, 236, 150, 255));
    painter.setBrush(QColor(255, 246, 205, 215));
    painter.setPen(QPen(Qt::white, std::max(1.5, 0.035 * unit)));
    painter.drawPath(path);

    // Each cell gets a four-pointed star, so that it cannot be mistaken for a pale chip.
    const QList<QPolygonF> cells = path.toSubpathPolygons();
    for (const QPolygonF& cell : cells) {
        const QPointF middle = cell.boundingRect().center();
        const qreal radius = 0.3 * unit;
        QPainterPath star(middle + QPointF(0, -radius));
        for (const QPointF tip : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)})
            star.quadTo(middle, middle + tip * radius);
        painter.fillPath(star, QColor(0xe39a12));
    }
}

void drawShadedArea(QPainter& painter, const QPainterPath& area, qreal unit, const QColor& color)
{
    const QPainterPath path = QTransform::fromScale(unit, unit).map(area);
    const QRectF box = path.boundingRect();
    const qreal spacing = std::max(6.0, 0.25 * unit);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(path, color.darker(125));
    painter.save();
    painter.setClipPath(path);
    painter.setPen(QPen(QColor(255, 255, 255, 120), spacing / 4.5));
    for (int line = 0; line * spacing < box.width() + box.height(); ++line) {
        const QPointF top = box.topLeft() + QPointF(line * spacing, 0);
        painter.drawLine(top, top + QPointF(-box.height(), box.height()));
    }
    painter.restore();
    painter.strokePath(path, QPen(color.lighter(125), std::max(1.5, 0.03 * unit)));
}

} // namespace baibian::chips
