#pragma once

#include <QPainter>
#include <QPainterPath>

namespace baibian {

/// Fills a blurred copy of the path, which reaches `blur` beyond its edge.
void drawSoftShadow(QPainter& painter, const QPainterPath& path, qreal blur, const QColor& color);

} // namespace baibian
