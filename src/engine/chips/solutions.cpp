#include "engine/chips/solutions.h"

#include <algorithm>

namespace baibian::chips {
namespace {

constexpr double sameAreaTolerance = 5 * touchTolerance;

} // namespace

std::optional<PlacedChips> findSolution(const Puzzle& puzzle, SearchBudget& budget)
{
    auto placedChips = PlacementRules::of(puzzle).completer(puzzle)({}, budget);
    if (placedChips)
        std::ranges::sort(*placedChips, {}, &PlacedChip::chip);
    return placedChips;
}

std::uint64_t countSolutions(const Puzzle& puzzle, Counting counting, SearchBudget& budget)
{
    return PlacementRules::of(puzzle).count(puzzle, counting, budget);
}

bool coverTheSame(const Puzzle& puzzle, const PlacedChip& a, const PlacedChip& b)
{
    if (puzzle.chip(a.chip).kind != puzzle.chip(b.chip).kind
        || distance(a.pose.centre, b.pose.centre) > sameAreaTolerance)
        return false;
    const Polygon marksOfB = b.pose.map(puzzle.chip(b.chip).landmarks);
    return std::ranges::all_of(a.pose.map(puzzle.chip(a.chip).landmarks), [&](Point mark) {
        return std::ranges::any_of(
            marksOfB, [&](Point other) { return distance(mark, other) < sameAreaTolerance; });
    });
}

bool areTheSameSolution(const Puzzle& puzzle, const PlacedChips& a, const PlacedChips& b)
{
    return std::ranges::all_of(a, [&](const PlacedChip& placedChip) {
        return std::ranges::any_of(
            b, [&](const PlacedChip& other) { return coverTheSame(puzzle, placedChip, other); });
    });
}

Pose easiestPose(const Puzzle& puzzle, const PlacedChip& placedChip, const Pose& from)
{
    const auto effortOf = [&](const Pose& pose) {
        const Angle turn = std::abs(pose.angle - from.angle);
        return std::min(turn, fullTurn - turn) + (pose.mirrored != from.mirrored ? fullTurn : 0);
    };
    Pose easiest = placedChip.pose;
    for (const Pose& pose : posesAt(placedChip.pose.centre, puzzle.turnStep())) {
        if (effortOf(pose) < effortOf(easiest)
            && coverTheSame(puzzle, placedChip, {placedChip.chip, pose}))
            easiest = pose;
    }
    return easiest;
}

} // namespace baibian::chips
