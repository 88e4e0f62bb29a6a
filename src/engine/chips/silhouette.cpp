#include "engine/chips/silhouette.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace baibian::chips {
namespace {

// This is the widest gap that dropping very short segments can leave in a boundary.
constexpr double widestGap = 5 * touchTolerance;

bool comesBefore(Point a, Point b)
{
    return std::pair(a.x, a.y) < std::pair(b.x, b.y);
}

std::optional<PuzzleError> errorInCorners(const std::vector<Polygon>& polygons)
{
    constexpr double farthest = 10'000;
    std::size_t corners = 0;
    for (int index = 0; index < std::ssize(polygons); ++index) {
        corners += polygons[index].size();
        if (!std::ranges::all_of(polygons[index], [](Point corner) {
                return Box().grown(farthest).contains(corner);
            }))
            return PuzzleError{.kind = PuzzleError::Kind::FigureTooLarge};
        if (corners > maxCorners)
            return PuzzleError{.kind = PuzzleError::Kind::TooManyCorners};
        if (std::abs(areaOf(polygons[index])) < touchTolerance * touchTolerance)
            return PuzzleError{.kind = PuzzleError::Kind::FlatPolygon, .row = index};
    }
    if (polygons.empty())
        return PuzzleError{.kind = PuzzleError::Kind::FlatPolygon};
    const Box bounds = boundsOf(polygons);
    if (std::max(bounds.width(), bounds.height()) > maxSide)
        return PuzzleError{.kind = PuzzleError::Kind::FigureTooLarge};
    return std::nullopt;
}

bool straddles(const Segment& a, const Segment& b)
{
    const auto [least, most] = std::minmax({b.depthOf(a.from), b.depthOf(a.to)});
    return least < -2 * touchTolerance && most > 2 * touchTolerance;
}

// Splits the region's segments wherever a corner touches them, so that they meet only at their
// ends.
Segments splitSegments(const Region& region)
{
    Segments segments = region.segments();
    for (const Segment& toucher : region.segments()) {
        const Point corner = toucher.from;
        for (std::size_t index = 0, count = segments.size(); index < count; ++index) {
            const Segment segment = segments[index];
            const double fromEnds = std::min(dot(corner - segment.from, segment.along),
                                             dot(segment.to - corner, segment.along));
            if (fromEnds > touchTolerance && std::abs(segment.depthOf(corner)) < touchTolerance) {
                segments[index].to = corner;
                segments.push_back({corner, segment.to, segment.along});
            }
        }
    }
    return segments;
}

bool overlapsItself(const Region& region)
{
    return std::ranges::any_of(splitSegments(region), [&](const Segment& segment) {
        const Point inside = (segment.from + segment.to) * 0.5
                             + Point{-segment.along.y, segment.along.x} * (touchTolerance / 4);
        const auto crosses = [&](const Segment& other) {
            return straddles(segment, other) && straddles(other, segment);
        };
        return (segment.length() > widestGap && region.coverAt(inside) != 1)
               || std::ranges::any_of(region.segments(), crosses);
    });
}

Polygon withoutStraightCorners(Polygon polygon)
{
    for (std::size_t index = 0; index < polygon.size() && polygon.size() > 2;) {
        const Segment chord =
            Segment::between(polygon[(index + polygon.size() - 1) % polygon.size()],
                             polygon[(index + 1) % polygon.size()]);
        if (std::abs(chord.depthOf(polygon[index])) < touchTolerance / 2)
            polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(index));
        else
            ++index;
    }
    return polygon;
}

// Returns the segment that continues the boundary. Where two parts touch, the sharpest right turn
// stays on the same part.
Segments::const_iterator segmentAfter(const Segment& last, const Segments& segments)
{
    const auto gapTo = [&](const Segment& segment) { return distance(segment.from, last.to); };
    const double tie = gapTo(std::ranges::min(segments, {}, gapTo)) + touchTolerance / 2;
    return std::ranges::min_element(segments, {}, [&](const Segment& segment) {
        return std::pair(
            std::max(tie, gapTo(segment)),
            -std::atan2(cross(last.along, segment.along), dot(last.along, segment.along)));
    });
}

// Joins the segments into polygons, closing one whenever the path returns to a corner that it has
// passed.
Outline traceBoundary(Segments segments)
{
    Outline outline;
    Polygon path;
    Segment last;
    while (!segments.empty()) {
        const auto next = segmentAfter(last, segments);
        path.push_back(next->from);
        last = *next;
        segments.erase(next);

        const auto gapTo = [&](Point corner) { return distance(corner, last.to); };
        const auto start = std::ranges::min_element(path, {}, gapTo);
        const double onward = segments.empty()
                                  ? widestGap
                                  : gapTo(segmentAfter(last, segments)->from) + touchTolerance / 2;
        if (gapTo(*start) < onward && path.end() - start > 2) {
            if (Polygon polygon = withoutStraightCorners({start, path.end()}); polygon.size() > 2)
                outline.push_back(std::move(polygon));
            path.erase(start, path.end());
        }
    }
    return outline;
}

// Shifts, rounds and sorts the outline, so that equal figures have the same text form.
Outline normalised(Outline outline)
{
    constexpr double steps = 100'000;
    const Box bounds = boundsOf(outline);
    for (Polygon& polygon : outline) {
        for (Point& corner : polygon)
            corner = {std::round((corner.x - bounds.left) * steps) / steps,
                      std::round((corner.y - bounds.top) * steps) / steps};
        std::ranges::rotate(polygon, std::ranges::min_element(polygon, comesBefore));
    }
    std::ranges::sort(outline, [](const Polygon& a, const Polygon& b) {
        return std::ranges::lexicographical_compare(a, b, comesBefore);
    });
    return outline;
}

std::optional<Angle> turnStepFor(const Segments& segments)
{
    for (const Angle step : {eighthTurn, eighthTurn / 2, eighthTurn / 3, eighthTurn / 4,
                             eighthTurn / 5, eighthTurn / 6, eighthTurn / 9}) {
        const auto isOnAStep = [&](const Segment& segment) {
            const double miss = std::remainder(std::atan2(segment.along.y, segment.along.x),
                                               2 * std::numbers::pi * step / fullTurn);
            return std::abs(miss) * segment.length() < 2 * touchTolerance;
        };
        if (std::ranges::all_of(segments, isOnAStep))
            return step;
    }
    return std::nullopt;
}

void joinHole(Polygon hole, Polygon& around)
{
    const auto nearestTo = [&](Point point) {
        return std::ranges::min_element(around, {},
                                        [&](Point corner) { return distance(corner, point); });
    };
    std::ranges::rotate(hole, std::ranges::min_element(hole, {}, [&](Point corner) {
                            return distance(corner, *nearestTo(corner));
                        }));
    const auto joint = nearestTo(hole.front());
    hole.push_back(hole.front());
    hole.insert(hole.begin(), *joint);
    around.insert(joint, hole.begin(), hole.end());
}

} // namespace

Outline traceOutline(const Region& region)
{
    return traceBoundary(splitSegments(region));
}

Silhouette::Silhouette(Outline outline, Angle turnStep)
    : m_outline(std::move(outline)), m_bounds(boundsOf(m_outline)), m_turnStep(turnStep)
{
}

Result<Silhouette, PuzzleError> Silhouette::fromPolygons(std::vector<Polygon> polygons,
                                                         std::optional<Angle> turnStep)
{
    if (const auto error = errorInCorners(polygons))
        return *error;
    for (Polygon& polygon : polygons) {
        if (areaOf(polygon) < 0)
            std::ranges::reverse(polygon);
    }
    if (!turnStep)
        turnStep = turnStepFor(Region(polygons).segments());
    auto silhouette = fromOutline(polygons, turnStep.value_or(eighthTurn));
    if (silhouette && !turnStep)
        return PuzzleError{.kind = PuzzleError::Kind::OddAngle};
    return silhouette;
}

Result<Silhouette, PuzzleError> Silhouette::fromOutline(Outline outline, Angle turnStep)
{
    // With a finer step, two different turns of a small chip would count as the same.
    constexpr Angle finestStep = eighthTurn / 9;
    if (turnStep < finestStep || turnStep > quarterTurn || fullTurn % turnStep != 0)
        return PuzzleError{.kind = PuzzleError::Kind::TurnStep};
    if (const auto error = errorInCorners(outline))
        return *error;
    const Region region(outline);
    if (overlapsItself(region))
        return PuzzleError{.kind = PuzzleError::Kind::Overlap};
    outline = traceOutline(region);
    if (const auto error = errorInCorners(outline))
        return *error;
    return Silhouette(normalised(std::move(outline)), turnStep);
}

std::vector<Polygon> Silhouette::polygons() const
{
    // The polygons are sorted by area, so that each hole is joined to the innermost polygon around
    // it.
    std::vector<Polygon> solids = m_outline;
    std::erase_if(solids, [](const Polygon& polygon) { return areaOf(polygon) < 0; });
    std::ranges::stable_sort(solids, {}, areaOf);
    for (const Polygon& hole : m_outline) {
        const Point onHole = (hole[0] + hole[1]) * 0.5;
        const auto around = std::ranges::find_if(
            solids, [&](const Polygon& solid) { return Region({solid}).coverAt(onHole) == 1; });
        if (areaOf(hole) < 0 && around != solids.end())
            joinHole(hole, *around);
    }
    return solids;
}

double Silhouette::area() const
{
    return areaOfAll(m_outline);
}

} // namespace baibian::chips
