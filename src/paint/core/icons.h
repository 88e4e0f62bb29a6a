#pragma once

#include <QIcon>
#include <QPainter>

namespace baibian {

/// Draws data/icons/NAME.svg, using `color` wherever the file says "currentColor".
void drawIcon(QPainter& painter, const QString& name, const QRectF& area, const QColor& color);

/// Returns data/icons/NAME.svg as an icon for the widgets.
QIcon renderedIcon(const QString& name, const QColor& color);

} // namespace baibian
