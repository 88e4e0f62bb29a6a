#pragma once

#include "engine/chips/geometry.h"

namespace baibian::chips {

/// Clockwise, in hundredths of a degree. Whole numbers add up without drift.
using Angle = int;
inline constexpr Angle fullTurn = 36000;
inline constexpr Angle quarterTurn = fullTurn / 4;
inline constexpr Angle eighthTurn = fullTurn / 8;

/// Where a chip lies. Its outline is turned by `angle`, then mirrored left to right, then moved.
/// Mirroring second makes a flip on screen change nothing but `mirrored`.
struct Pose {
    Point centre;
    Angle angle = 0;
    bool mirrored = false;

    /// Turned clockwise as the player sees it.
    Pose turned(Angle by) const;
    Pose flipped() const { return {centre, angle, !mirrored}; }
    Pose movedTo(Point place) const { return {place, angle, mirrored}; }
    bool isUpright() const { return angle % quarterTurn == 0; }
    double degrees() const { return 360.0 * angle / fullTurn; }

    /// Where a point of the outline ends up.
    Point map(Point point) const;
    Polygon map(Polygon points) const;
    Box bounds(Outline outline) const;

    bool operator==(const Pose&) const = default;
};

/// At every multiple of `step`, as it comes and then mirrored.
std::vector<Pose> posesAt(Point centre, Angle step);

} // namespace baibian::chips
