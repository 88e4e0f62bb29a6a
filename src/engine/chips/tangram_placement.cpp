#include "engine/chips/tangram_placement.h"

#include "engine/chips/solutions.h"
#include "engine/chips/tangram_search.h"
#include "engine/chips/tangram_snap.h"

#include <algorithm>

namespace baibian::chips {
namespace {

// Returns the placements of `solution` that are still to be made, or std::nullopt unless every kept
// chip lies at or near one of its places.
std::optional<PlacedChips> restOf(const Puzzle& puzzle, PlacedChips solution,
                                  const PlacedChips& kept)
{
    constexpr int taken = -1;
    PlacedChips open = solution;
    UnplacedChips loose(puzzle, kept);
    for (const PlacedChip& placedChip : kept) {
        const auto meant = std::ranges::find_if(open, [&](const PlacedChip& place) {
            return place.chip != taken
                   && distance(place.pose.centre, placedChip.pose.centre) < maxSnapDistance
                   && coverTheSame(puzzle, place,
                                   {placedChip.chip, placedChip.pose.movedTo(place.pose.centre)});
        });
        if (meant == open.end())
            return std::nullopt;
        const bool isOff =
            distance(meant->pose.centre, placedChip.pose.centre) > touchTolerance / 2;
        solution[meant - open.begin()].chip = isOff ? placedChip.chip : taken;
        meant->chip = taken;
    }
    for (std::size_t index = 0; index < open.size(); ++index) {
        if (open[index].chip != taken)
            solution[index].chip = loose.take(puzzle.chip(open[index].chip).kind);
    }
    std::erase_if(solution, [](const PlacedChip& placedChip) { return placedChip.chip == taken; });
    return solution;
}

class TangramCompleter {
public:
    explicit TangramCompleter(const Puzzle& puzzle) : m_puzzle(puzzle), m_search(puzzle) {}

    std::optional<PlacedChips> operator()(const PlacedChips& kept, SearchBudget& budget)
    {
        std::optional<PlacedChips> found;
        m_search.run(kept, budget, [&](const PlacedChips& placedChips) {
            found = placedChips;
            return false;
        });
        if (found || kept.empty())
            return found;

        if (m_solutions.empty())
            m_solutions = m_search.all(budget);
        for (const PlacedChips& solution : m_solutions) {
            auto rest = restOf(m_puzzle, solution, kept);
            if (rest && (!found || rest->size() < found->size()))
                found = std::move(rest);
        }
        return found;
    }

private:
    const Puzzle& m_puzzle;
    TangramSearch m_search;
    std::vector<PlacedChips> m_solutions;
};

// Returns the solution turned and mirrored about its centre of gravity.
PlacedChips transformed(const Puzzle& puzzle, PlacedChips placedChips, const Pose& motion)
{
    Point middle;
    for (const PlacedChip& placedChip : placedChips)
        middle =
            middle
            + placedChip.pose.centre
                  * (areaOfAll(puzzle.chip(placedChip.chip).outline) / puzzle.chipSet().area());
    for (PlacedChip& placedChip : placedChips) {
        const Pose turned = placedChip.pose.turned(motion.angle)
                                .movedTo(middle + motion.map(placedChip.pose.centre - middle));
        placedChip.pose = motion.mirrored ? turned.flipped() : turned;
    }
    return placedChips;
}

// Counts solutions up to symmetry with Burnside's lemma: the result is the average number of
// solutions that each symmetry of the figure leaves unchanged.
std::uint64_t countDistinct(const Puzzle& puzzle, const std::vector<PlacedChips>& solutions)
{
    const Region region = regionAround(puzzle, {});
    std::uint64_t symmetries = 0;
    std::uint64_t kept = 0;
    for (const Pose& motion : posesAt({}, puzzle.turnStep())) {
        if (!std::ranges::all_of(
                transformed(puzzle, solutions.front(), motion),
                [&](const PlacedChip& placedChip) { return fitsIn(region, puzzle, placedChip); }))
            continue;
        ++symmetries;
        kept += std::ranges::count_if(solutions, [&](const PlacedChips& solution) {
            return areTheSameSolution(puzzle, solution, transformed(puzzle, solution, motion));
        });
    }
    return std::max<std::uint64_t>(1, kept / std::max<std::uint64_t>(1, symmetries));
}

class TangramPlacementRules final : public PlacementRules {
public:
    PlacedChips land(const Puzzle& puzzle, const PlacedChips& others,
                     const PlacedChip& placedChip) const override
    {
        return landInFigure(puzzle, others, placedChip);
    }

    bool fits(const Puzzle& puzzle, const PlacedChips& others,
              const PlacedChip& placedChip) const override
    {
        return fitsIn(regionAround(puzzle, others), puzzle, placedChip);
    }

    bool liesOver(const Puzzle& puzzle, const PlacedChip& placedChip) const override
    {
        constexpr double grazing = 0.1;
        const Region region = regionAround(puzzle, {});
        return region.cutsInto(segmentsOf(puzzle, placedChip), grazing)
               || region.coverAt(placedChip.pose.centre) == 1;
    }

    // Both steps are small enough that the arrow keys can bring a chip within snapping distance of
    // any place.
    double keyStep(bool fine) const override { return fine ? 0.05 : 0.25; }
    Pose alignedPose(const Chip& /*chip*/, const Pose& pose) const override { return pose; }

    // The search lists the chips in an order in which each has a corner to snap to.
    Completer completer(const Puzzle& puzzle) const override { return TangramCompleter(puzzle); }

    std::uint64_t count(const Puzzle& puzzle, Counting counting,
                        SearchBudget& budget) const override
    {
        const std::vector<PlacedChips> solutions = TangramSearch(puzzle).all(budget);
        return counting == Counting::All || solutions.empty() ? solutions.size()
                                                              : countDistinct(puzzle, solutions);
    }
};

} // namespace

const PlacementRules& tangramPlacementRules()
{
    static const TangramPlacementRules fitting;
    return fitting;
}

} // namespace baibian::chips
