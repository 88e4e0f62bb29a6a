#include "engine/chips/pose.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace baibian::chips {

Pose Pose::turned(Angle by) const
{
    const Angle sum = angle + (mirrored ? -by : by);
    return {centre, (sum % fullTurn + fullTurn) % fullTurn, mirrored};
}

Point Pose::map(Point point) const
{
    // Quarter turns are made by swapping, which is exact.
    for (int quarter = 0; quarter < angle / quarterTurn; ++quarter)
        point = {-point.y, point.x};
    const double rest = 2 * std::numbers::pi * (angle % quarterTurn) / fullTurn;
    const double x = point.x * std::cos(rest) - point.y * std::sin(rest);
    const double y = point.x * std::sin(rest) + point.y * std::cos(rest);
    return centre + Point{mirrored ? -x : x, y};
}

Box Pose::bounds(const Outline& outline) const
{
    Box box{centre.x, centre.y, centre.x, centre.y};
    for (const Polygon& polygon : outline) {
        for (const Point corner : polygon) {
            const Point point = map(corner);
            box = {std::min(box.left, point.x), std::min(box.top, point.y),
                   std::max(box.right, point.x), std::max(box.bottom, point.y)};
        }
    }
    return box;
}

} // namespace baibian::chips
