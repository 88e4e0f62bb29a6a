#pragma once

#include "paint/sliding/crop.h"

#include <QImage>
#include <QMetaType>
#include <QPainter>

namespace baibian::sliding {

/// What the tiles of a board show. Tile t shows cell t - 1 of the goal.
struct TileArt {
    Size size;
    QImage picture; ///< Null for the plain look, which is coloured by rows.
    Crop crop;
    bool numbers = false;

    void drawTile(QPainter& painter, int tile, const QRectF& area) const;
    /// The goal in one piece.
    void drawWhole(QPainter& painter, const QRectF& area, qreal radius) const;

    /// Two tiles would be hard to tell apart without numbers. Slow: for a worker.
    bool hasLookAlikes() const;
};

/// Fills a rounded rectangle with part of an image, smoothly however much smaller that makes it.
void drawImagePart(QPainter& painter, const QImage& image, const QRectF& part, const QRectF& area,
                   qreal radius);

} // namespace baibian::sliding

Q_DECLARE_METATYPE(baibian::sliding::TileArt)
