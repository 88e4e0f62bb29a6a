#include "engine/chips/tangram_fit.h"

#include "engine/chips/solutions.h"
#include "engine/chips/tangram_search.h"

#include <algorithm>
#include <cmath>
#include <utility>

// A chip is drawn only to what the player can see: the outline, and the chips that are there. Saves
// replay through this, so the reaches are part of their format.

namespace baibian::chips {
namespace {

constexpr double pullReach = 0.2;
constexpr double nookReach = 0.32;
constexpr double onPurpose = 0.03; // This near to a place, the player means it and no better one.

// The strongest first.
enum class Attraction { Intended, Nook, Corner, Edge, None };

struct Pull {
    Attraction attraction;
    Point shift;

    auto rank() const { return std::pair(attraction, distance({}, shift)); }
};

// Each is the shift that lays one side of the chip along a wall, and the wall's direction.
std::vector<std::pair<Point, Point>> edgesInReach(const Region& region, const Walls& chip)
{
    std::vector<std::pair<Point, Point>> edges;
    for (const Wall& side : chip) {
        for (const Wall& wall : region.walls()) {
            const double depth = side.depthOf((wall.from + wall.to) * 0.5);
            const bool isAlongside = dot(side.to - wall.from, wall.along) > 0
                                     && dot(wall.to - side.from, wall.along) > 0;
            const bool isParallel = dot(side.along, wall.along) > 0.9
                                    && std::abs(cross(side.along, wall.to - wall.from)) < 2 * hair;
            if (isParallel && isAlongside && std::abs(depth) < nookReach)
                edges.emplace_back(Point{-side.along.y, side.along.x} * depth, side.along);
        }
    }
    return edges;
}

std::vector<Pull> pullsOn(const Region& region, const Walls& chip)
{
    std::vector<Pull> pulls{{Attraction::None, {}}};
    const auto add = [&](Attraction attraction, Point shift) {
        const double length = distance({}, shift);
        if (length < onPurpose && attraction != Attraction::Edge)
            pulls.push_back({Attraction::Intended, shift});
        else if (length < (attraction == Attraction::Nook ? nookReach : pullReach))
            pulls.push_back({attraction, shift});
    };

    const auto edges = edgesInReach(region, chip);
    for (const auto& [shift, along] : edges) {
        add(Attraction::Edge, shift);
        for (const auto& [otherShift, otherAlong] : edges) {
            if (const double sine = cross(otherAlong, along); sine > 0.1)
                add(Attraction::Nook,
                    shift + along * (cross(otherAlong, otherShift - shift) / sine));
        }
    }
    for (const Wall& side : chip) {
        for (const Wall& wall : region.walls())
            add(Attraction::Corner, wall.from - side.from);
    }
    std::ranges::stable_sort(pulls, {}, &Pull::rank);
    return pulls;
}

bool fitsIn(const Region& region, const Puzzle& puzzle, const Seat& seat)
{
    return !region.cutsInto(wallsOf(puzzle, seat)) && region.coverAt(seat.pose.centre) == 1;
}

std::optional<Pose> pulledIn(const Region& region, const Puzzle& puzzle, const Seat& seat)
{
    for (const Pull& pull : pullsOn(region, wallsOf(puzzle, seat))) {
        // A chip that is in place stays to the last digit, so that snapping again changes nothing.
        const bool isInPlace = distance({}, pull.shift) < hair / 10;
        const Pose pose = isInPlace ? seat.pose : seat.pose.movedTo(seat.pose.centre + pull.shift);
        if (fitsIn(region, puzzle, {seat.chip, pose}))
            return pose;
    }
    return std::nullopt;
}

// A whole solution, turned and mirrored about its centre of gravity.
Seats carried(const Puzzle& puzzle, Seats seats, const Pose& motion)
{
    Point middle;
    for (const Seat& seat : seats)
        middle = middle
                 + seat.pose.centre
                       * (areaOfAll(puzzle.chip(seat.chip).outline) / puzzle.chipSet().area());
    for (Seat& seat : seats) {
        const Pose turned =
            seat.pose.turned(motion.angle).movedTo(middle + motion.map(seat.pose.centre - middle));
        seat.pose = motion.mirrored ? turned.flipped() : turned;
    }
    return seats;
}

// Burnside: a solution that half of the figure's symmetries keep stands for half a distinct one.
std::uint64_t countDistinct(const Puzzle& puzzle, const std::vector<Seats>& solutions)
{
    const Region region = regionAround(puzzle, {});
    std::uint64_t symmetries = 0;
    std::uint64_t kept = 0;
    for (const Pose& motion : posesAt({}, puzzle.turnStep())) {
        if (!std::ranges::all_of(carried(puzzle, solutions.front(), motion),
                                 [&](const Seat& seat) { return fitsIn(region, puzzle, seat); }))
            continue;
        ++symmetries;
        kept += std::ranges::count_if(solutions, [&](const Seats& solution) {
            return areTheSameSolution(puzzle, solution, carried(puzzle, solution, motion));
        });
    }
    return std::max<std::uint64_t>(1, kept / std::max<std::uint64_t>(1, symmetries));
}

class TangramFitting final : public Fitting {
public:
    std::optional<Pose> snap(const Puzzle& puzzle, const Seats& others,
                             const Seat& seat) const override
    {
        const Region region = regionAround(puzzle, others);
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

    bool liesOver(const Puzzle& puzzle, const Seat& seat) const override
    {
        constexpr double grazing = 0.1;
        const Region region = regionAround(puzzle, {});
        return region.cutsInto(wallsOf(puzzle, seat), grazing)
               || region.coverAt(seat.pose.centre) == 1;
    }

    // Every place is within reach of one that such steps get to.
    double keyStep(bool fine) const override { return fine ? 0.05 : 0.25; }
    Pose steadied(const Chip& /*chip*/, const Pose& pose) const override { return pose; }

    // In the order of the search, each chip has a corner to snap to when its turn comes.
    Completer completer(const Puzzle& puzzle) const override
    {
        return [search = TangramSearch(puzzle)](const Seats& kept, Budget& budget) {
            std::optional<Seats> found;
            search.run(kept, budget, [&](const Seats& seats) {
                found = seats;
                return false;
            });
            return found;
        };
    }

    std::uint64_t count(const Puzzle& puzzle, Counting counting, Budget& budget) const override
    {
        std::vector<Seats> solutions;
        TangramSearch(puzzle).run({}, budget, [&](const Seats& seats) {
            solutions.push_back(seats);
            return true;
        });
        return counting == Counting::All || solutions.empty() ? solutions.size()
                                                              : countDistinct(puzzle, solutions);
    }
};

} // namespace

const Fitting& tangramFitting()
{
    static const TangramFitting fitting;
    return fitting;
}

} // namespace baibian::chips
