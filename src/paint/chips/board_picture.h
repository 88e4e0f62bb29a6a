#pragma once

#include "engine/chips/sketch.h"

#include <QMetaType>
#include <QPainter>

#include <optional>

namespace baibian::chips {

struct BoardColors {
    QColor rim;
    QColor open;
    QColor fixed;
    QColor edge; ///< Of a silhouette, which has no rim.
};

/// A small picture of an empty puzzle, as large as fits in the middle of `area`.
void drawPicture(QPainter& painter, const Puzzle& puzzle, const QRectF& area,
                 const BoardColors& colors);
void drawPicture(QPainter& painter, const Sketch& sketch, const QRectF& area,
                 const BoardColors& colors);
/// Sunk into the table, with its top left at the painter's origin.
void drawSilhouette(QPainter& painter, const Outline& outline, qreal unit,
                    const BoardColors& colors);

} // namespace baibian::chips

Q_DECLARE_METATYPE(std::optional<baibian::chips::Puzzle>)
Q_DECLARE_METATYPE(std::shared_ptr<const baibian::chips::Sketch>)
