#pragma once

#include "engine/falling/piece.h"

#include <QPainter>

namespace baibian::falling {

/// One cell of a piece, filling `cell`. With `patterned`, each kind also has a sign of its own.
void drawBlock(QPainter& painter, const QRectF& cell, Kind kind, bool patterned);
/// The same for the ghost.
void drawGhostBlock(QPainter& painter, const QRectF& cell, Kind kind);

} // namespace baibian::falling
