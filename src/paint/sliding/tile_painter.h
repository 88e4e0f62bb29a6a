#pragma once

#include "paint/sliding/crop.h"

#include <QImage>
#include <QMetaType>
#include <QPainter>

namespace baibian::sliding {

/// Which plain tiles share a colour. A fringe is a top row together with its left column.
enum class Coloring { Rows, Fringes, Columns };

/// Draws the tiles of a sliding board. Tile t shows the part of the picture in cell t - 1.
struct TilePainter {
    Size size;
    QImage picture; ///< If the picture is null, the tiles are plain.
    Crop crop;
    bool numbers = false;
    Coloring coloring = Coloring::Rows;

    void drawTile(QPainter& painter, int tile, const QRectF& area) const;
    /// Draws the solved board as one picture, without gaps.
    void drawWhole(QPainter& painter, const QRectF& area, qreal radius) const;

    /// Whether two tiles would be hard to tell apart without numbers. It is slow, so call it on a
    /// worker thread.
    bool hasLookAlikes() const;
};

/// Fills a rounded rectangle with part of an image, which stays smooth however much it is shrunk.
void drawImagePart(QPainter& painter, const QImage& image, const QRectF& part, const QRectF& area,
                   qreal radius);

} // namespace baibian::sliding

Q_DECLARE_METATYPE(baibian::sliding::TilePainter)
