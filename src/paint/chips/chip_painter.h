#pragma once

#include "engine/chips/chip_set.h"
#include "engine/chips/pose.h"
#include "paint/chips/qt_geometry.h"

#include <QMetaType>
#include <QPainter>
#include <QPainterPath>

namespace baibian::chips {

/// How to draw a chip in one frame. During an animation, its angle and flip can take any value.
struct ChipAppearance {
    QColor color;
    qreal cellSize = 1;
    qreal degrees = 0;
    qreal flip = 1; ///< This is 1 when unmirrored, -1 when mirrored, and 0 halfway through a flip.
    qreal lift = 0; ///< This goes from 0 when the chip lies on the table to 1 when it is carried.
    QColor halo = Qt::transparent;
    bool haloIsDashed = false;
    QPainterPath overlap; ///< This area, measured in cells, is hatched in the halo's colour.
};

/// Draws one chip and hit-tests it. Its paths are in cells around the chip's centre, and are
/// transformed for each pose.
class ChipPainter {
public:
    ChipPainter() = default;
    explicit ChipPainter(const Chip& chip);

    bool contains(const Pose& pose, QPointF point) const;
    /// Returns the distance from the chip's centre to its farthest corner.
    qreal radius() const { return m_radius; }
    /// Returns a point that is well inside the chip and near its centre.
    Point badgePoint() const { return m_badgePoint; }

    /// Returns a rectangle around the origin that holds all that draw() and drawGhost() draw.
    QRectF paintedArea(const ChipAppearance& look) const;

    /// The draw functions centre the chip on the painter's origin.
    void draw(QPainter& painter, const ChipAppearance& look) const;
    void drawGhost(QPainter& painter, const ChipAppearance& look) const;
    /// Draws only the chip's face, which is quick and stays clear at a small size.
    void drawFlat(QPainter& painter, const ChipAppearance& look) const;
    /// Draws the chip dimmed, flat and screwed down, as a given chip looks.
    void drawGiven(QPainter& painter, const ChipAppearance& look) const;

    bool operator==(const ChipPainter&) const = default;

private:
    QPainterPath m_outline;
    QPainterPath m_face;
    QPainterPath m_bevel;
    QList<QPointF> m_screws;
    qreal m_radius = 0;
    Point m_badgePoint;
};

} // namespace baibian::chips

Q_DECLARE_METATYPE(baibian::chips::ChipPainter)
Q_DECLARE_METATYPE(QPainterPath)
