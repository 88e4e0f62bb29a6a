#pragma once

#include "engine/chips/shape.h"

#include <QPainter>
#include <QPainterPath>

// These functions mark the parts of a board that a hint speaks of. Paths are in board units.

namespace baibian::chips {

/// Returns a rounded square for each cell.
QPainterPath pathOf(const std::vector<Cell>& cells);
/// Makes the area glow.
void drawLitArea(QPainter& painter, const QPainterPath& area, qreal unit);
/// Fills the area and hatches it, so that the colour is not the only cue.
void drawShadedArea(QPainter& painter, const QPainterPath& area, qreal unit, const QColor& color);

} // namespace baibian::chips
