#include "engine/chips/tangram_snap.h"

#include "engine/chips/tangram_search.h"

#include <algorithm>
#include <cmath>
#include <utility>

// A chip is drawn only to what the player can see: the outline, and the chips that are there. Saves
// replay through this, so the reaches are part of their format.

namespace baibian::chips {
namespace {

constexpr double pullReach = 0.2;
constexpr double onPurpose = 0.03; // This near to a place, the player means it and no better one.

// The strongest first. A squeeze only helps a chip that doesn't fit as it lies.
enum class Attraction { Intended, Nook, Corner, Edge, Touch, None, Squeeze };

struct Pull {
    Attraction attraction;
    Point shift;

    auto rank() const { return std::pair(attraction, distance({}, shift)); }
};

// The shift that brings a chip against a wall, and the direction in which it can then slide.
struct Rail {
    Point shift;
    Point along;
};

using Rails = std::vector<Rail>;

// With a side along the wall.
Rails edgesInReach(const Region& region, const Walls& chip)
{
    Rails edges;
    for (const Wall& side : chip) {
        for (const Wall& wall : region.walls()) {
            const double depth = side.depthOf((wall.from + wall.to) * 0.5);
            const bool isAlongside = dot(side.to - wall.from, wall.along) > 0
                                     && dot(wall.to - side.from, wall.along) > 0;
            const bool isParallel = dot(side.along, wall.along) > 0.9
                                    && std::abs(cross(side.along, wall.to - wall.from)) < 2 * hair;
            if (isParallel && isAlongside && std::abs(depth) < nookReach)
                edges.push_back({Point{-side.along.y, side.along.x} * depth, side.along});
        }
    }
    return edges;
}

// With a corner of one on a side of the other.
Rails touchesInReach(const Region& region, const Walls& chip)
{
    Rails touches;
    const auto add = [&](Point corner, const Wall& wall, double sign) {
        const double way = dot(corner - wall.from, wall.along);
        if (way > 0 && way < wall.length() && std::abs(wall.depthOf(corner)) < pullReach)
            touches.push_back({(wall.from + wall.along * way - corner) * sign, wall.along});
    };
    for (const Wall& side : chip) {
        for (const Wall& wall : region.walls()) {
            add(side.from, wall, 1);
            add(wall.from, side, -1);
        }
    }
    return touches;
}

std::vector<Pull> pullsOn(const Region& region, const Walls& chip, bool isOnMat)
{
    std::vector<Pull> pulls{{Attraction::None, {}}};
    const auto add = [&](Attraction attraction, Point shift) {
        const double length = distance({}, shift);
        if (length < onPurpose && attraction < Attraction::Edge)
            pulls.push_back({Attraction::Intended, shift});
        else if (length < (attraction == Attraction::Nook ? nookReach : pullReach))
            pulls.push_back({attraction, shift});
    };

    const auto addRails = [&](const Rails& rails, Attraction alone, Attraction crossing) {
        for (const Rail& rail : rails) {
            add(alone, rail.shift);
            for (const Rail& other : rails) {
                if (const double sine = cross(other.along, rail.along); sine > 0.1)
                    add(crossing,
                        rail.shift
                            + rail.along * (cross(other.along, other.shift - rail.shift) / sine));
            }
        }
    };
    addRails(edgesInReach(region, chip), Attraction::Edge, Attraction::Nook);
    // On a mat, that is how a head is set on a shoulder. A figure has a corner there to snap to.
    addRails(touchesInReach(region, chip), isOnMat ? Attraction::Touch : Attraction::Squeeze,
             Attraction::Squeeze);
    for (const Wall& side : chip) {
        for (const Wall& wall : region.walls())
            add(Attraction::Corner, wall.from - side.from);
    }
    std::ranges::stable_sort(pulls, {}, &Pull::rank);
    return pulls;
}

std::optional<Pose> pulledIn(const Region& region, const Puzzle& puzzle, const Seat& seat)
{
    for (const Pull& pull : pullsOn(region, wallsOf(puzzle, seat), puzzle.isMat())) {
        // A chip that is in place stays to the last digit, so that snapping again changes nothing.
        const bool isInPlace = distance({}, pull.shift) < hair / 10;
        const Pose pose = isInPlace ? seat.pose : seat.pose.movedTo(seat.pose.centre + pull.shift);
        if (fitsIn(region, puzzle, {seat.chip, pose}))
            return pose;
    }
    return std::nullopt;
}

std::optional<Pose> snapped(const Region& region, const Puzzle& puzzle, const Seat& seat)
{
    // From its new place, something stronger may be in reach.
    constexpr int mostPulls = 4;
    std::optional<Pose> pose = pulledIn(region, puzzle, seat);
    for (int pulls = 1; pose && pulls < mostPulls; ++pulls) {
        const auto next = pulledIn(region, puzzle, {seat.chip, *pose});
        if (std::exchange(pose, next) == next)
            break;
    }
    return pose;
}

bool sharesACorner(const Region& region, const Puzzle& puzzle, const Seat& seat)
{
    return std::ranges::any_of(wallsOf(puzzle, seat), [&](const Wall& side) {
        return std::ranges::any_of(region.walls(), [&](const Wall& wall) {
            return distance(side.from, wall.from) < hair;
        });
    });
}

// A chip is pinned if it shares a corner with the outline or with a pinned chip. Any other had
// nothing to snap to, and may lie a little off the place that the player meant.
struct Footing {
    Region room; // What the pinned chips leave.
    Seats unpinned;
};

Footing footingOf(const Puzzle& puzzle, const Seats& seats, int doubtedChip = -1)
{
    Footing footing{regionAround(puzzle, {}), seats};
    const auto pin = [&](const Seat& seat) {
        const bool isPinned = seat.chip != doubtedChip && sharesACorner(footing.room, puzzle, seat);
        if (isPinned)
            footing.room.takeAway(wallsOf(puzzle, seat));
        return isPinned;
    };
    while (std::erase_if(footing.unpinned, pin) > 0) {
    }
    return footing;
}

// The chip takes its place as if the unpinned ones weren't there, and those then follow.
Seats landShifting(const Puzzle& puzzle, Footing footing, const Seat& seat)
{
    Seats landed;
    const auto settle = [&](const Seat& next, bool needsCorner) {
        const auto pose = snapped(footing.room, puzzle, next);
        if (!pose || (needsCorner && !sharesACorner(footing.room, puzzle, {next.chip, *pose})))
            return false;
        footing.room.takeAway(wallsOf(puzzle, landed.emplace_back(Seat{next.chip, *pose})));
        return true;
    };
    if (!settle(seat, true))
        return {};
    while (std::erase_if(footing.unpinned, [&](const Seat& next) { return settle(next, true); })
           > 0) {
    }
    std::erase_if(footing.unpinned, [&](const Seat& next) { return settle(next, false); });
    return footing.unpinned.empty() ? landed : Seats();
}

} // namespace

bool fitsIn(const Region& room, const Puzzle& puzzle, const Seat& seat)
{
    return !room.cutsInto(wallsOf(puzzle, seat)) && room.coverAt(seat.pose.centre) == 1;
}

Seats landInFigure(const Puzzle& puzzle, const Seats& others, const Seat& seat)
{
    const bool othersGiveWay = !puzzle.isMat();
    if (Footing footing = footingOf(puzzle, others); othersGiveWay && !footing.unpinned.empty()) {
        if (Seats landed = landShifting(puzzle, std::move(footing), seat); !landed.empty())
            return landed;
    }
    if (const auto pose = snapped(regionAround(puzzle, others), puzzle, seat))
        return {{seat.chip, *pose}};
    // One of them, or several, may have snapped to a corner next to the one that the player meant.
    for (const Seat& other : othersGiveWay ? others : Seats()) {
        if (Seats landed = landShifting(puzzle, footingOf(puzzle, others, other.chip), seat);
            !landed.empty())
            return landed;
    }
    return othersGiveWay ? landShifting(puzzle, {regionAround(puzzle, {}), others}, seat) : Seats();
}

} // namespace baibian::chips
