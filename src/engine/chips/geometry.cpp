#include "engine/chips/geometry.h"

#include <algorithm>

namespace baibian::chips {

double areaOf(const Polygon& polygon)
{
    double doubled = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index)
        doubled += cross(polygon[index], polygon[(index + 1) % polygon.size()]);
    return doubled / 2;
}

double areaOfAll(const Outline& outline)
{
    double area = 0;
    for (const Polygon& polygon : outline)
        area += areaOf(polygon);
    return area;
}

Point meanOf(const Polygon& polygon)
{
    Point sum;
    for (const Point corner : polygon)
        sum = sum + corner;
    return sum * (1.0 / static_cast<double>(polygon.size()));
}

Box boundsOf(const Outline& outline)
{
    const Point first = outline.front().front();
    Box box{first.x, first.y, first.x, first.y};
    for (const Polygon& polygon : outline) {
        for (const Point point : polygon) {
            box = {std::min(box.left, point.x), std::min(box.top, point.y),
                   std::max(box.right, point.x), std::max(box.bottom, point.y)};
        }
    }
    return box;
}

} // namespace baibian::chips
