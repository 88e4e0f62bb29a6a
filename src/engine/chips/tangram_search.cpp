#include "engine/chips/tangram_search.h"

#include "engine/chips/solutions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace baibian::chips {
namespace {

// Nearly upward, and at 5.6° square to no wall of a figure with the usual turning steps.
constexpr Point outward{-0.098, -0.995};

} // namespace

Walls wallsOf(const Puzzle& puzzle, const Seat& seat)
{
    Polygon corners = seat.pose.map(puzzle.chip(seat.chip).outline.front());
    if (seat.pose.mirrored)
        std::ranges::reverse(corners);
    return wallsOf(corners);
}

Region regionAround(const Puzzle& puzzle, const Seats& seats)
{
    Region region(puzzle.silhouette().outline());
    for (const Seat& seat : seats)
        region.takeAway(wallsOf(puzzle, seat));
    return region;
}

struct TangramSearch::Walk {
    const LooseChips loose;
    std::vector<int> stock;
    std::size_t chipsToPlace;
    Budget& budget;
    const Visitor& visit;
    std::vector<std::pair<int, Pose>> path; // Of kinds.
};

TangramSearch::TangramSearch(const Puzzle& puzzle) : m_puzzle(puzzle)
{
    Seats different;
    for (int chip = 0; chip < puzzle.chipCount(); ++chip) {
        for (const Pose& pose : posesAt({}, puzzle.turnStep())) {
            const Seat seat{chip, pose};
            if (std::ranges::none_of(different, [&](const Seat& other) {
                    return coverTheSame(puzzle, seat, other);
                }))
                different.push_back(seat);
        }
    }
    for (const Seat& seat : different) {
        Walls walls = wallsOf(puzzle, seat);
        for (std::size_t corner = 0; corner < walls.size(); ++corner) {
            std::ranges::rotate(walls, walls.begin() + 1);
            Option option{puzzle.chip(seat.chip).kind, seat.pose.movedTo(walls.front().from * -1),
                          walls};
            for (Wall& wall : option.walls)
                wall = wall.moved(option.pose.centre);
            // From the farthest corner, all of the chip has to lead inward.
            if (std::ranges::all_of(option.walls, [](const Wall& wall) {
                    return dot(wall.to, outward) < 2 * hair;
                }))
                m_options.push_back(std::move(option));
        }
    }
}

void TangramSearch::run(const Seats& kept, Budget& budget, const Visitor& visit) const
{
    const LooseChips loose(m_puzzle, kept);
    Walk walk{loose, loose.stock(), m_puzzle.chipCount() - kept.size(), budget, visit, {}};
    extend(regionAround(m_puzzle, kept), walk);
}

std::vector<Seats> TangramSearch::all(Budget& budget) const
{
    std::vector<Seats> solutions;
    run({}, budget, [&](const Seats& seats) {
        solutions.push_back(seats);
        return true;
    });
    return solutions;
}

// False ends the whole search.
bool TangramSearch::extend(const Region& region, Walk& walk) const
{
    if (walk.path.size() == walk.chipsToPlace) {
        LooseChips loose = walk.loose;
        Seats seats;
        for (const auto& [kind, pose] : walk.path)
            seats.push_back({loose.take(kind), pose});
        return walk.visit(seats);
    }
    if (!walk.budget.spend() || region.walls().empty())
        return !walk.budget.isSpent();

    const Wall first = std::ranges::max(region.walls(), {},
                                        [](const Wall& wall) { return dot(wall.from, outward); });
    // Well under a chip's sharpest corner, or it could lie wholly outside, where no wall cuts it.
    const Angle slack = std::min(m_puzzle.turnStep(), eighthTurn) / 2;
    const double leastCosine = std::cos(2 * std::numbers::pi * slack / fullTurn);
    std::array<Wall, 4> buffer;
    for (const Option& option : m_options) {
        if (walk.stock[option.kind] == 0
            || dot(option.walls.front().along, first.along) < leastCosine)
            continue;
        const std::span<Wall> walls(buffer.data(), option.walls.size());
        std::ranges::transform(option.walls, walls.begin(),
                               [&](const Wall& wall) { return wall.moved(first.from); });
        if (region.cutsInto(walls))
            continue;

        Region rest = region;
        rest.takeAway(walls);
        --walk.stock[option.kind];
        walk.path.emplace_back(option.kind, option.pose.movedTo(option.pose.centre + first.from));
        if (!extend(rest, walk))
            return false;
        walk.path.pop_back();
        ++walk.stock[option.kind];
    }
    return true;
}

} // namespace baibian::chips
