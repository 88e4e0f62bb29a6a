#pragma once

#include "engine/chips/geometry.h"

#include <span>

namespace baibian::chips {

/// Tangram lengths are irrational, and figures are typed with a few decimals. What is closer than
/// this counts as touching. Saves replay through it, so it is part of their format.
inline constexpr double hair = 0.004;

/// A straight piece of a boundary, with the inside on its right as the player sees it.
struct Wall {
    Point from;
    Point to;
    Point along; ///< Its direction, 1 long.

    static Wall between(Point from, Point to);
    double length() const { return dot(to - from, along); }
    /// Negative outside.
    double depthOf(Point point) const { return cross(along, point - from); }
    Wall reversed() const { return {to, from, along * -1}; }
    Wall moved(Point by) const { return {from + by, to + by, along}; }
};

using Walls = std::vector<Wall>;

Walls wallsOf(const Polygon& polygon);

/// A part of the plane, known only by its walls. Walls that lie back to back cancel, and that is
/// all that adding or taking away a polygon needs. So holes, and parts that touch at a point, are
/// no special cases.
class Region {
public:
    Region() = default;
    explicit Region(const Outline& outline);

    const Walls& walls() const { return m_walls; }
    /// It must lie inside.
    void takeAway(std::span<const Wall> polygon);

    /// 1 inside and 0 outside, unless the polygons overlapped.
    int coverAt(Point point) const;
    /// Whether a wall reaches deeper than `depth` into a convex polygon.
    bool cutsInto(std::span<const Wall> convex, double depth = hair) const;

private:
    void add(const Wall& wall);

    Walls m_walls;
};

} // namespace baibian::chips
