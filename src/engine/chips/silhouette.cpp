#include "engine/chips/silhouette.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace baibian::chips {
namespace {

constexpr double widestGap = 5 * hair; // That dropping the shortest walls can leave.

bool comesBefore(Point a, Point b)
{
    return std::pair(a.x, a.y) < std::pair(b.x, b.y);
}

std::optional<Flaw> flawInCorners(const std::vector<Polygon>& polygons)
{
    constexpr double farthest = 10'000;
    std::size_t corners = 0;
    for (int index = 0; index < std::ssize(polygons); ++index) {
        corners += polygons[index].size();
        if (!std::ranges::all_of(polygons[index], [](Point corner) {
                return Box().grown(farthest).contains(corner);
            }))
            return Flaw{.kind = Flaw::Kind::FigureTooLarge};
        if (corners > maxCorners)
            return Flaw{.kind = Flaw::Kind::TooManyCorners};
        if (std::abs(areaOf(polygons[index])) < hair * hair)
            return Flaw{.kind = Flaw::Kind::FlatPolygon, .row = index};
    }
    if (polygons.empty())
        return Flaw{.kind = Flaw::Kind::FlatPolygon};
    const Box bounds = boundsOf(polygons);
    if (std::max(bounds.width(), bounds.height()) > maxSide)
        return Flaw{.kind = Flaw::Kind::FigureTooLarge};
    return std::nullopt;
}

bool straddles(const Wall& a, const Wall& b)
{
    const auto [least, most] = std::minmax({b.depthOf(a.from), b.depthOf(a.to)});
    return least < -2 * hair && most > 2 * hair;
}

// Cut wherever a corner touches them, so that walls meet only at their ends.
Walls cutWalls(const Region& region)
{
    Walls walls = region.walls();
    for (const Wall& toucher : region.walls()) {
        const Point corner = toucher.from;
        for (std::size_t index = 0, count = walls.size(); index < count; ++index) {
            const Wall wall = walls[index];
            const double fromEnds =
                std::min(dot(corner - wall.from, wall.along), dot(wall.to - corner, wall.along));
            if (fromEnds > hair && std::abs(wall.depthOf(corner)) < hair) {
                walls[index].to = corner;
                walls.push_back({corner, wall.to, wall.along});
            }
        }
    }
    return walls;
}

bool overlapsItself(const Region& region)
{
    return std::ranges::any_of(cutWalls(region), [&](const Wall& wall) {
        const Point inside =
            (wall.from + wall.to) * 0.5 + Point{-wall.along.y, wall.along.x} * (hair / 4);
        const auto crosses = [&](const Wall& other) {
            return straddles(wall, other) && straddles(other, wall);
        };
        return (wall.length() > widestGap && region.coverAt(inside) != 1)
               || std::ranges::any_of(region.walls(), crosses);
    });
}

Polygon withoutStraightCorners(Polygon polygon)
{
    for (std::size_t index = 0; index < polygon.size() && polygon.size() > 2;) {
        const Wall chord = Wall::between(polygon[(index + polygon.size() - 1) % polygon.size()],
                                         polygon[(index + 1) % polygon.size()]);
        if (std::abs(chord.depthOf(polygon[index])) < hair / 2)
            polygon.erase(polygon.begin() + static_cast<std::ptrdiff_t>(index));
        else
            ++index;
    }
    return polygon;
}

// Where parts touch, the sharpest turn to the right stays with the same part.
Walls::const_iterator wallAfter(const Wall& last, const Walls& walls)
{
    const auto gapTo = [&](const Wall& wall) { return distance(wall.from, last.to); };
    const double tie = gapTo(std::ranges::min(walls, {}, gapTo)) + hair / 2;
    return std::ranges::min_element(walls, {}, [&](const Wall& wall) {
        return std::pair(std::max(tie, gapTo(wall)),
                         -std::atan2(cross(last.along, wall.along), dot(last.along, wall.along)));
    });
}

// Follows the walls, and closes a polygon whenever it gets back to a corner that it has passed.
Outline traced(Walls walls)
{
    Outline outline;
    Polygon path;
    Wall last;
    while (!walls.empty()) {
        const auto next = wallAfter(last, walls);
        path.push_back(next->from);
        last = *next;
        walls.erase(next);

        const auto gapTo = [&](Point corner) { return distance(corner, last.to); };
        const auto start = std::ranges::min_element(path, {}, gapTo);
        const double onward =
            walls.empty() ? widestGap : gapTo(wallAfter(last, walls)->from) + hair / 2;
        if (gapTo(*start) < onward && path.end() - start > 2) {
            if (Polygon polygon = withoutStraightCorners({start, path.end()}); polygon.size() > 2)
                outline.push_back(std::move(polygon));
            path.erase(start, path.end());
        }
    }
    return outline;
}

// So that one figure has one text.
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

std::optional<Angle> turnStepFor(const Walls& walls)
{
    for (const Angle step : {eighthTurn, eighthTurn / 2, eighthTurn / 3, eighthTurn / 4,
                             eighthTurn / 5, eighthTurn / 6, eighthTurn / 9}) {
        const auto isOnAStep = [&](const Wall& wall) {
            const double miss = std::remainder(std::atan2(wall.along.y, wall.along.x),
                                               2 * std::numbers::pi * step / fullTurn);
            return std::abs(miss) * wall.length() < 2 * hair;
        };
        if (std::ranges::all_of(walls, isOnAStep))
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
    const auto gate = nearestTo(hole.front());
    hole.push_back(hole.front());
    hole.insert(hole.begin(), *gate);
    around.insert(gate, hole.begin(), hole.end());
}

} // namespace

Silhouette::Silhouette(Outline outline, Angle turnStep)
    : m_outline(std::move(outline)), m_bounds(boundsOf(m_outline)), m_turnStep(turnStep)
{
}

Result<Silhouette, Flaw> Silhouette::fromPolygons(std::vector<Polygon> polygons,
                                                  std::optional<Angle> turnStep)
{
    if (const auto flaw = flawInCorners(polygons))
        return *flaw;
    for (Polygon& polygon : polygons) {
        if (areaOf(polygon) < 0)
            std::ranges::reverse(polygon);
    }
    if (!turnStep)
        turnStep = turnStepFor(Region(polygons).walls());
    auto silhouette = fromOutline(polygons, turnStep.value_or(eighthTurn));
    if (silhouette && !turnStep)
        return Flaw{.kind = Flaw::Kind::OddAngle};
    return silhouette;
}

Result<Silhouette, Flaw> Silhouette::fromOutline(Outline outline, Angle turnStep)
{
    // Any finer, and two turns of a small chip would pass for the same.
    constexpr Angle finestStep = eighthTurn / 9;
    if (turnStep < finestStep || turnStep > quarterTurn || fullTurn % turnStep != 0)
        return Flaw{.kind = Flaw::Kind::TurnStep};
    if (const auto flaw = flawInCorners(outline))
        return *flaw;
    const Region region(outline);
    if (overlapsItself(region))
        return Flaw{.kind = Flaw::Kind::Overlap};
    outline = traced(cutWalls(region));
    if (const auto flaw = flawInCorners(outline))
        return *flaw;
    return Silhouette(normalised(std::move(outline)), turnStep);
}

std::vector<Polygon> Silhouette::polygons() const
{
    // The smallest first, so that a hole finds the polygon that is right around it.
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
