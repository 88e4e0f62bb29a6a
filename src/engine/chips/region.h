#pragma once

#include "engine/chips/geometry.h"

#include <span>

namespace baibian::chips {

/// Points that are closer than this count as touching, since tangram lengths are irrational and
/// figures are typed with few decimals. Changing this changes how saved games replay.
inline constexpr double touchTolerance = 0.004;

/// A straight piece of a region's boundary. The inside is on its right, as seen on screen.
struct Segment {
    Point from;
    Point to;
    Point along; ///< This is the segment's direction, as a unit vector.

    static Segment between(Point from, Point to);
    double length() const { return dot(to - from, along); }
    /// Returns how far the point lies on the inner side of the segment's line, or a negative
    /// distance on the outer side.
    double depthOf(Point point) const { return cross(along, point - from); }
    Segment reversed() const { return {to, from, along * -1}; }
    Segment moved(Point by) const { return {from + by, to + by, along}; }
};

using Segments = std::vector<Segment>;

Segments segmentsOf(const Polygon& polygon);

/// A part of the plane, stored only as its boundary segments. Adding or removing a polygon adds its
/// segments, and two segments that coincide in opposite directions cancel. Holes, and parts that
/// touch at a point, therefore need no special cases.
class Region {
public:
    Region() = default;
    explicit Region(const Outline& outline);

    const Segments& segments() const { return m_segments; }
    /// Removes a polygon, which must lie inside the region.
    void takeAway(std::span<const Segment> polygon);

    /// Returns the winding number at the point: 1 inside and 0 outside, unless the polygons
    /// overlapped.
    int coverAt(Point point) const;
    /// Whether any boundary segment reaches deeper than `depth` into the convex polygon.
    bool cutsInto(std::span<const Segment> convex, double depth = touchTolerance) const;

private:
    void add(const Segment& segment);

    Segments m_segments;
};

} // namespace baibian::chips
