#include "engine/chips/region.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace baibian::chips {
namespace {

bool lieBackToBack(const Segment& a, const Segment& b)
{
    if (dot(a.along, b.along) > -0.99)
        return false;
    const bool bEndsInside = dot(b.to - a.from, a.along) > 0;
    const bool bStartsInside = dot(b.from - a.to, a.along) < 0;
    const Point start = bEndsInside ? b.to : a.from;
    const Point end = bStartsInside ? b.from : a.to;
    return dot(end - start, a.along) > touchTolerance
           && std::abs((bEndsInside ? a : b).depthOf(start)) < touchTolerance
           && std::abs((bStartsInside ? a : b).depthOf(end)) < touchTolerance;
}

bool reachesInto(const Segment& segment, std::span<const Segment> convex, double depth)
{
    double enters = 0;
    double leaves = 1;
    for (const Segment& side : convex) {
        const double atStart = side.depthOf(segment.from) - depth;
        const double atEnd = side.depthOf(segment.to) - depth;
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

Segment Segment::between(Point from, Point to)
{
    const double length = distance(from, to);
    return {from, to, length > 0 ? (to - from) * (1 / length) : Point()};
}

Segments segmentsOf(const Polygon& polygon)
{
    Segments segments;
    for (std::size_t index = 0; index < polygon.size(); ++index)
        segments.push_back(Segment::between(polygon[index], polygon[(index + 1) % polygon.size()]));
    return segments;
}

Region::Region(const Outline& outline)
{
    for (const Polygon& polygon : outline) {
        for (const Segment& segment : segmentsOf(polygon))
            add(segment);
    }
}

void Region::takeAway(std::span<const Segment> polygon)
{
    for (const Segment& segment : polygon)
        add(segment.reversed());
}

int Region::coverAt(Point point) const
{
    // This sums the angles that the segments span, because a test ray could slip through a tiny gap
    // between them.
    double angle = 0;
    for (const Segment& segment : m_segments)
        angle += std::atan2(cross(segment.from - point, segment.to - point),
                            dot(segment.from - point, segment.to - point));
    return static_cast<int>(std::lround(angle / (2 * std::numbers::pi)));
}

bool Region::cutsInto(std::span<const Segment> convex, double depth) const
{
    return std::ranges::any_of(
        m_segments, [&](const Segment& segment) { return reachesInto(segment, convex, depth); });
}

void Region::add(const Segment& segment)
{
    if (segment.length() < touchTolerance)
        return;
    const auto found = std::ranges::find_if(
        m_segments, [&](const Segment& other) { return lieBackToBack(other, segment); });
    if (found == m_segments.end()) {
        m_segments.push_back(segment);
        return;
    }
    const Segment other = *found;
    m_segments.erase(found);
    // Where one of the two cancelling segments was longer, its leftover end is added back.
    for (const auto& [from, to] :
         {std::pair(other.from, segment.to), std::pair(segment.from, other.to)})
        add({from, to, dot(to - from, segment.along) > 0 ? segment.along : other.along});
}

} // namespace baibian::chips
