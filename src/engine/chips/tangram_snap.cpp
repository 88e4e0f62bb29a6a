#include "engine/chips/tangram_snap.h"

#include "engine/chips/tangram_search.h"

#include <algorithm>
#include <cmath>
#include <utility>

// A dropped chip snaps only to what the player can see, which is the outline and the placed chips,
// so snapping never gives the solution away. Every nearby corner and edge proposes a shift. The
// shifts are sorted by their kind and then by their length, and the first after which the chip fits
// is taken.
//
// A chip that had no corner to snap to may lie slightly off its place. Such chips give way when a
// later chip needs the room.
//
// Changing any of these distances changes how saved games replay.

namespace baibian::chips {
namespace {

constexpr double snapDistance = 0.2;
// A chip dropped this close to a snapping place goes there, even if a stronger place is in reach.
constexpr double intentionalDistance = 0.03;

// The kinds of snapping, with the strongest first. Squeeze applies only to a chip that does not fit
// where it was dropped.
enum class SnapKind { Intended, TwoEdges, Corner, Edge, Touch, None, Squeeze };

struct SnapCandidate {
    SnapKind kind;
    Point shift;

    auto rank() const { return std::pair(kind, distance({}, shift)); }
};

// The shift that brings a chip against a boundary segment, and the direction in which it can then
// slide.
struct Contact {
    Point shift;
    Point along;
};

using Contacts = std::vector<Contact>;

// Lists the nearby contacts in which a side of the chip lies along a boundary segment.
Contacts edgesInReach(const Region& region, const Segments& chip)
{
    Contacts edges;
    for (const Segment& side : chip) {
        for (const Segment& segment : region.segments()) {
            const double depth = side.depthOf((segment.from + segment.to) * 0.5);
            const bool isAlongside = dot(side.to - segment.from, segment.along) > 0
                                     && dot(segment.to - side.from, segment.along) > 0;
            const bool isParallel =
                dot(side.along, segment.along) > 0.9
                && std::abs(cross(side.along, segment.to - segment.from)) < 2 * touchTolerance;
            if (isParallel && isAlongside && std::abs(depth) < maxSnapDistance)
                edges.push_back({Point{-side.along.y, side.along.x} * depth, side.along});
        }
    }
    return edges;
}

// Lists the nearby contacts in which a corner touches a side, between the chip and the boundary.
Contacts touchesInReach(const Region& region, const Segments& chip)
{
    Contacts touches;
    const auto add = [&](Point corner, const Segment& segment, double sign) {
        const double way = dot(corner - segment.from, segment.along);
        if (way > 0 && way < segment.length() && std::abs(segment.depthOf(corner)) < snapDistance)
            touches.push_back(
                {(segment.from + segment.along * way - corner) * sign, segment.along});
    };
    for (const Segment& side : chip) {
        for (const Segment& segment : region.segments()) {
            add(side.from, segment, 1);
            add(segment.from, side, -1);
        }
    }
    return touches;
}

std::vector<SnapCandidate> snapCandidates(const Region& region, const Segments& chip, bool isOnMat)
{
    std::vector<SnapCandidate> candidates{{SnapKind::None, {}}};
    const auto add = [&](SnapKind kind, Point shift) {
        const double length = distance({}, shift);
        if (length < intentionalDistance && kind < SnapKind::Edge)
            candidates.push_back({SnapKind::Intended, shift});
        else if (length < (kind == SnapKind::TwoEdges ? maxSnapDistance : snapDistance))
            candidates.push_back({kind, shift});
    };

    const auto addContacts = [&](const Contacts& contacts, SnapKind alone, SnapKind crossing) {
        for (const Contact& contact : contacts) {
            add(alone, contact.shift);
            for (const Contact& other : contacts) {
                if (const double sine = cross(other.along, contact.along); sine > 0.1)
                    add(crossing,
                        contact.shift
                            + contact.along
                                  * (cross(other.along, other.shift - contact.shift) / sine));
            }
        }
    };
    addContacts(edgesInReach(region, chip), SnapKind::Edge, SnapKind::TwoEdges);
    // Only in the editor does a corner snap onto a side, for example to stand a head on a shoulder.
    // A finished figure has a corner at such a place.
    addContacts(touchesInReach(region, chip), isOnMat ? SnapKind::Touch : SnapKind::Squeeze,
                SnapKind::Squeeze);
    for (const Segment& side : chip) {
        for (const Segment& segment : region.segments())
            add(SnapKind::Corner, segment.from - side.from);
    }
    std::ranges::stable_sort(candidates, {}, &SnapCandidate::rank);
    return candidates;
}

std::optional<Pose> snappedOnce(const Region& region, const Puzzle& puzzle,
                                const PlacedChip& placedChip)
{
    for (const SnapCandidate& candidate :
         snapCandidates(region, segmentsOf(puzzle, placedChip), puzzle.isMat())) {
        // A chip that is already in place is not moved at all, so that snapping it again changes
        // nothing.
        const bool isInPlace = distance({}, candidate.shift) < touchTolerance / 10;
        const Pose pose = isInPlace
                              ? placedChip.pose
                              : placedChip.pose.movedTo(placedChip.pose.centre + candidate.shift);
        if (fitsIn(region, puzzle, {placedChip.chip, pose}))
            return pose;
    }
    return std::nullopt;
}

std::optional<Pose> snapped(const Region& region, const Puzzle& puzzle,
                            const PlacedChip& placedChip)
{
    // Snapping is repeated, because a stronger snapping place may be in reach from the new pose.
    constexpr int maxSnaps = 4;
    std::optional<Pose> pose = snappedOnce(region, puzzle, placedChip);
    for (int candidates = 1; pose && candidates < maxSnaps; ++candidates) {
        const auto next = snappedOnce(region, puzzle, {placedChip.chip, *pose});
        if (std::exchange(pose, next) == next)
            break;
    }
    return pose;
}

bool sharesACorner(const Region& region, const Puzzle& puzzle, const PlacedChip& placedChip)
{
    return std::ranges::any_of(segmentsOf(puzzle, placedChip), [&](const Segment& side) {
        return std::ranges::any_of(region.segments(), [&](const Segment& segment) {
            return distance(side.from, segment.from) < touchTolerance;
        });
    });
}

// A chip is pinned if it shares a corner with the outline or with a pinned chip. Any other had
// nothing to snap to, and may lie a little off the place that the player meant.
struct PinnedChips {
    Region room; // This is the region that the pinned chips leave uncovered.
    PlacedChips unpinned;
};

PinnedChips pinnedChipsOf(const Puzzle& puzzle, const PlacedChips& placedChips,
                          int doubtedChip = -1)
{
    PinnedChips pinned{regionAround(puzzle, {}), placedChips};
    const auto pin = [&](const PlacedChip& placedChip) {
        const bool isPinned =
            placedChip.chip != doubtedChip && sharesACorner(pinned.room, puzzle, placedChip);
        if (isPinned)
            pinned.room.takeAway(segmentsOf(puzzle, placedChip));
        return isPinned;
    };
    while (std::erase_if(pinned.unpinned, pin) > 0) {
    }
    return pinned;
}

// Snaps the chip as if the unpinned chips were absent, and then snaps those around it.
PlacedChips landShifting(const Puzzle& puzzle, PinnedChips pinned, const PlacedChip& placedChip)
{
    PlacedChips landed;
    const auto settle = [&](const PlacedChip& next, bool needsCorner) {
        const auto pose = snapped(pinned.room, puzzle, next);
        if (!pose || (needsCorner && !sharesACorner(pinned.room, puzzle, {next.chip, *pose})))
            return false;
        pinned.room.takeAway(segmentsOf(puzzle, landed.emplace_back(PlacedChip{next.chip, *pose})));
        return true;
    };
    if (!settle(placedChip, true))
        return {};
    while (
        std::erase_if(pinned.unpinned, [&](const PlacedChip& next) { return settle(next, true); })
        > 0) {
    }
    std::erase_if(pinned.unpinned, [&](const PlacedChip& next) { return settle(next, false); });
    return pinned.unpinned.empty() ? landed : PlacedChips();
}

} // namespace

bool fitsIn(const Region& room, const Puzzle& puzzle, const PlacedChip& placedChip)
{
    return !room.cutsInto(segmentsOf(puzzle, placedChip))
           && room.coverAt(placedChip.pose.centre) == 1;
}

PlacedChips landInFigure(const Puzzle& puzzle, const PlacedChips& others,
                         const PlacedChip& placedChip)
{
    const bool othersGiveWay = !puzzle.isMat();
    if (PinnedChips pinned = pinnedChipsOf(puzzle, others);
        othersGiveWay && !pinned.unpinned.empty()) {
        if (PlacedChips landed = landShifting(puzzle, std::move(pinned), placedChip);
            !landed.empty())
            return landed;
    }
    if (const auto pose = snapped(regionAround(puzzle, others), puzzle, placedChip))
        return {{placedChip.chip, *pose}};
    // A placed chip may have snapped to the wrong corner, so each in turn, and then all together,
    // may give way.
    for (const PlacedChip& other : othersGiveWay ? others : PlacedChips()) {
        if (PlacedChips landed =
                landShifting(puzzle, pinnedChipsOf(puzzle, others, other.chip), placedChip);
            !landed.empty())
            return landed;
    }
    return othersGiveWay ? landShifting(puzzle, {regionAround(puzzle, {}), others}, placedChip)
                         : PlacedChips();
}

} // namespace baibian::chips
