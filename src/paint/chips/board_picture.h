#pragma once

#include "engine/chips/board_draft.h"
#include "files/chips/level_presentation.h"

#include <QMetaType>
#include <QPainter>

#include <optional>

namespace baibian::chips {

struct BoardColors {
    QColor rim;
    QColor open;
    QColor fixed;
    QColor edge; ///< This colour outlines a tangram silhouette, which has no rim.
};

/// Draws a thumbnail of the puzzle with these chips on it, centred in `area` and as large as fits.
void drawPicture(QPainter& painter, const Puzzle& puzzle, const PlacedChips& placed,
                 const QRectF& area, const BoardColors& colors);
void drawPicture(QPainter& painter, const BoardDraft& boardDraft, const QRectF& area,
                 const BoardColors& colors);

// The functions below draw with the board's top left corner at the painter's origin.

/// Draws a silhouette as a hollow in the table.
void drawSilhouette(QPainter& painter, const Outline& outline, qreal unit,
                    const BoardColors& colors);
/// Draws a tangram's solution as thin lines, or as pale chips in their colours.
void drawSolutionOverlay(QPainter& painter, const Puzzle& puzzle, const PlacedChips& solution,
                         qreal unit, TangramStyle style);
/// Draws the given chips. On a solved board they look like the others, to complete the picture.
void drawGivenChips(QPainter& painter, const GridDraft& grid, qreal unit, bool isSolved);

} // namespace baibian::chips

Q_DECLARE_METATYPE(std::optional<baibian::chips::Puzzle>)
Q_DECLARE_METATYPE(std::shared_ptr<const baibian::chips::BoardDraft>)
Q_DECLARE_METATYPE(baibian::chips::PlacedChips)
