#include "engine/chips/pose.h"

#include <cmath>
#include <numbers>

namespace baibian::chips {

Pose Pose::turned(Angle by) const
{
    const Angle sum = angle + (mirrored ? -by : by);
    return {centre, (sum % fullTurn + fullTurn) % fullTurn, mirrored};
}

Angle Pose::turnTo(const Pose& other) const
{
    const Angle clockwise =
        ((mirrored ? angle - other.angle : other.angle - angle) + fullTurn) % fullTurn;
    return clockwise > fullTurn / 2 ? clockwise - fullTurn : clockwise;
}

Point Pose::map(Point point) const
{
    // Quarter turns are made by swapping, which is exact.
    for (int quarter = 0; quarter < angle / quarterTurn; ++quarter)
        point = {-point.y, point.x};
    if (isUpright())
        return centre + Point{mirrored ? -point.x : point.x, point.y};
    const double rest = 2 * std::numbers::pi * (angle % quarterTurn) / fullTurn;
    const double x = point.x * std::cos(rest) - point.y * std::sin(rest);
    const double y = point.x * std::sin(rest) + point.y * std::cos(rest);
    return centre + Point{mirrored ? -x : x, y};
}

Polygon Pose::map(Polygon points) const
{
    for (Point& point : points)
        point = map(point);
    return points;
}

Box Pose::bounds(Outline outline) const
{
    for (Polygon& polygon : outline)
        polygon = map(std::move(polygon));
    return boundsOf(outline);
}

std::vector<Pose> posesAt(Point centre, Angle step)
{
    std::vector<Pose> poses;
    for (const bool mirrored : {false, true}) {
        for (Angle angle = 0; angle < fullTurn; angle += step)
            poses.push_back({centre, angle, mirrored});
    }
    return poses;
}

} // namespace baibian::chips
