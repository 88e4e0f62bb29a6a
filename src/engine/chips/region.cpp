#include "engine/chips/region.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace baibian::chips {
namespace {

bool lieBackToBack(const Wall& a, const Wall& b)
{
    if (dot(a.along, b.along) > -0.99)
        return false;
    const bool bEndsInside = dot(b.to - a.from, a.along) > 0;
    const bool bStartsInside = dot(b.from - a.to, a.along) < 0;
    const Point start = bEndsInside ? b.to : a.from;
    const Point end = bStartsInside ? b.from : a.to;
    return dot(end - start, a.along) > hair && std::abs((bEndsInside ? a : b).depthOf(start)) < hair
           && std::abs((bStartsInside ? a : b).depthOf(end)) < hair;
}

bool reachesInto(const Wall& wall, std::span<const Wall> convex, double depth)
{
    double enters = 0;
    double leaves = 1;
    for (const Wall& side : convex) {
        const double atStart = side.depthOf(wall.from) - depth;
        const double atEnd = side.depthOf(wall.to) - depth;
        if (atStart <= 0 && atEnd <= 0)
            return false;
        if (atStart < 0)
            enters = std::max(enters, atStart / (atStart - atEnd));
        else if (atEnd < 0)
            leaves = std::min(leaves, atStart / (atStart - atEnd));
    }
    return enters < leaves;
}

} // namespace

Wall Wall::between(Point from, Point to)
{
    const double length = distance(from, to);
    return {from, to, length > 0 ? (to - from) * (1 / length) : Point()};
}

Walls wallsOf(const Polygon& polygon)
{
    Walls walls;
    for (std::size_t index = 0; index < polygon.size(); ++index)
        walls.push_back(Wall::between(polygon[index], polygon[(index + 1) % polygon.size()]));
    return walls;
}

Region::Region(const Outline& outline)
{
    for (const Polygon& polygon : outline) {
        for (const Wall& wall : wallsOf(polygon))
            add(wall);
    }
}

void Region::takeAway(std::span<const Wall> polygon)
{
    for (const Wall& wall : polygon)
        add(wall.reversed());
}

int Region::coverAt(Point point) const
{
    // By the angle that the walls span, since a ray could slip through a gap of a hair.
    double angle = 0;
    for (const Wall& wall : m_walls)
        angle += std::atan2(cross(wall.from - point, wall.to - point),
                            dot(wall.from - point, wall.to - point));
    return static_cast<int>(std::lround(angle / (2 * std::numbers::pi)));
}

bool Region::cutsInto(std::span<const Wall> convex, double depth) const
{
    return std::ranges::any_of(m_walls,
                               [&](const Wall& wall) { return reachesInto(wall, convex, depth); });
}

void Region::add(const Wall& wall)
{
    if (wall.length() < hair)
        return;
    const auto found = std::ranges::find_if(
        m_walls, [&](const Wall& other) { return lieBackToBack(other, wall); });
    if (found == m_walls.end()) {
        m_walls.push_back(wall);
        return;
    }
    const Wall other = *found;
    m_walls.erase(found);
    // What is left at each end belongs to whichever of the two was longer there.
    for (const auto& [from, to] : {std::pair(other.from, wall.to), std::pair(wall.from, other.to)})
        add({from, to, dot(to - from, wall.along) > 0 ? wall.along : other.along});
}

} // namespace baibian::chips
