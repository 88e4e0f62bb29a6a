#pragma once

#include <QIcon>
#include <QPainter>

namespace baibian {

/// Draws data/icons/NAME.svg, with `color` for its "currentColor".
void drawIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& color);

QIcon applicationIcon();

} // namespace baibian
