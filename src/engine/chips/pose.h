#pragma once

#include "engine/chips/geometry.h"

namespace baibian::chips {

/// A clockwise angle in hundredths of a degree. Integers add up without rounding errors.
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

    /// Returns this pose turned clockwise as seen on screen, whether or not it is mirrored.
    Pose turned(Angle by) const;
    /// Returns the shorter turn to the other pose's angle, which is positive if it is clockwise on
    /// screen.
    Angle turnTo(const Pose& other) const;
    Pose flipped() const { return {centre, angle, !mirrored}; }
    Pose movedTo(Point place) const { return {place, angle, mirrored}; }
    bool isUpright() const { return angle % quarterTurn == 0; }
    double degrees() const { return 360.0 * angle / fullTurn; }

    /// Maps a point of the chip's outline to board coordinates.
    Point map(Point point) const;
    Polygon map(Polygon points) const;
    Box bounds(Outline outline) const;

    bool operator==(const Pose&) const = default;
};

/// Lists the poses at every multiple of `step`, first unmirrored and then mirrored.
std::vector<Pose> posesAt(Point centre, Angle step);

} // namespace baibian::chips
