#pragma once

#include "engine/chips/geometry.h"

#include <QRectF>

// These functions convert between the engine's geometry types and Qt's.

namespace baibian::chips {

inline QPointF toPointF(Point point)
{
    return {point.x, point.y};
}

inline Point toPoint(QPointF point)
{
    return {point.x(), point.y()};
}

inline QRectF toRectF(const Box& box)
{
    return {box.left, box.top, box.width(), box.height()};
}

inline Box toBox(const QRectF& rect)
{
    return {rect.left(), rect.top(), rect.right(), rect.bottom()};
}

} // namespace baibian::chips
