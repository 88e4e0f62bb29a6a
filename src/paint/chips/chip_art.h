#pragma once

#include "engine/chips/chip_set.h"
#include "engine/chips/pose.h"
#include "paint/chips/units.h"

#include <QMetaType>
#include <QPainter>
#include <QPainterPath>

namespace baibian::chips {

/// How a chip is being shown. Between two poses its angle and flip take any value.
struct ChipLook {
    QColor color;
    qreal cellSize = 1;
    qreal degrees = 0;
    qreal flip = 1; ///< 1 as it comes, -1 mirrored, and 0 on its edge.
    qreal lift = 0; ///< From 0 on the table to 1 in the hand.
    QColor halo = Qt::transparent;
    bool haloIsDashed = false;
    QPainterPath clash; ///< Hatched in the halo's colour. In cells, as the chip lies.
};

/// A chip's paths, in cells around its centre. They never change: a pose maps them afresh each
/// time.
class ChipArt {
public:
    ChipArt() = default;
    explicit ChipArt(const Chip& chip);

    bool contains(const Pose& pose, QPointF point) const;
    /// How far its farthest corner is from its centre.
    qreal radius() const { return m_radius; }
    /// A point well inside it, near its centre.
    Point heart() const { return m_heart; }

    /// Both draw around the painter's origin.
    void draw(QPainter& painter, const ChipLook& look) const;
    void drawGhost(QPainter& painter, const ChipLook& look) const;

    bool operator==(const ChipArt&) const = default;

private:
    QPainterPath m_outline;
    QPainterPath m_face;
    QPainterPath m_bevel;
    qreal m_radius = 0;
    Point m_heart;
};

} // namespace baibian::chips

Q_DECLARE_METATYPE(baibian::chips::ChipArt)
Q_DECLARE_METATYPE(QPainterPath)
