#pragma once

#include "engine/falling/piece.h"

#include <QPainter>

namespace baibian::falling {

/// Draws one cell of a piece. With `patterned`, each kind of piece also gets its own symbol.
/// A cell of no kind is grey.
void drawBlock(QPainter& painter, const QRectF& cell, std::optional<PieceKind> kind,
               bool patterned);
/// Draws one cell of the ghost piece, which shows where the piece will land.
void drawGhostBlock(QPainter& painter, const QRectF& cell, PieceKind kind);

} // namespace baibian::falling
