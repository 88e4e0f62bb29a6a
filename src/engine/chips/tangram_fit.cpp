#include "engine/chips/tangram_fit.h"

#include "engine/chips/solutions.h"
#include "engine/chips/tangram_search.h"
#include "engine/chips/tangram_snap.h"

#include <algorithm>

namespace baibian::chips {
namespace {

// The solution's seats but for those that are taken, if each kept chip lies in or near one of them.
std::optional<Seats> restOf(const Puzzle& puzzle, Seats solution, const Seats& kept)
{
    constexpr int taken = -1;
    Seats open = solution;
    LooseChips loose(puzzle, kept);
    for (const Seat& seat : kept) {
        const auto meant = std::ranges::find_if(open, [&](const Seat& place) {
            return place.chip != taken && distance(place.pose.centre, seat.pose.centre) < nookReach
                   && coverTheSame(puzzle, place,
                                   {seat.chip, seat.pose.movedTo(place.pose.centre)});
        });
        if (meant == open.end())
            return std::nullopt;
        const bool isOff = distance(meant->pose.centre, seat.pose.centre) > hair / 2;
        solution[meant - open.begin()].chip = isOff ? seat.chip : taken;
        meant->chip = taken;
    }
    for (std::size_t index = 0; index < open.size(); ++index) {
        if (open[index].chip != taken)
            solution[index].chip = loose.take(puzzle.chip(open[index].chip).kind);
    }
    std::erase_if(solution, [](const Seat& seat) { return seat.chip == taken; });
    return solution;
}

class FigureCompleter {
public:
    explicit FigureCompleter(const Puzzle& puzzle) : m_puzzle(puzzle), m_search(puzzle) {}

    std::optional<Seats> operator()(const Seats& kept, Budget& budget)
    {
        std::optional<Seats> found;
        m_search.run(kept, budget, [&](const Seats& seats) {
            found = seats;
            return false;
        });
        if (found || kept.empty())
            return found;

        if (m_solutions.empty())
            m_solutions = m_search.all(budget);
        for (const Seats& solution : m_solutions) {
            auto rest = restOf(m_puzzle, solution, kept);
            if (rest && (!found || rest->size() < found->size()))
                found = std::move(rest);
        }
        return found;
    }

private:
    const Puzzle& m_puzzle;
    TangramSearch m_search;
    std::vector<Seats> m_solutions;
};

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
    Seats land(const Puzzle& puzzle, const Seats& others, const Seat& seat) const override
    {
        return landInFigure(puzzle, others, seat);
    }

    bool fits(const Puzzle& puzzle, const Seats& others, const Seat& seat) const override
    {
        return fitsIn(regionAround(puzzle, others), puzzle, seat);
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
    Completer completer(const Puzzle& puzzle) const override { return FigureCompleter(puzzle); }

    std::uint64_t count(const Puzzle& puzzle, Counting counting, Budget& budget) const override
    {
        const std::vector<Seats> solutions = TangramSearch(puzzle).all(budget);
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
