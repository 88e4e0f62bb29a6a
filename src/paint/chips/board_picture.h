#pragma once

#include "engine/chips/board_draft.h"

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

/// Draws a thumbnail of the empty puzzle, centred in `area` and as large as fits.
void drawPicture(QPainter& painter, const Puzzle& puzzle, const QRectF& area,
                 const BoardColors& colors);
void drawPicture(QPainter& painter, const BoardDraft& boardDraft, const QRectF& area,
                 const BoardColors& colors);
/// Draws a silhouette as a hollow in the table, with its top left at the painter's origin.
void drawSilhouette(QPainter& painter, const Outline& outline, qreal unit,
                    const BoardColors& colors);

} // namespace baibian::chips

Q_DECLARE_METATYPE(std::optional<baibian::chips::Puzzle>)
Q_DECLARE_METATYPE(std::shared_ptr<const baibian::chips::BoardDraft>)
