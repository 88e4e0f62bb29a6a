#include "engine/chips/solutions.h"

#include <algorithm>

namespace baibian::chips {
namespace {

constexpr double unnoticed = 5 * hair;

} // namespace

std::optional<Seats> findSolution(const Puzzle& puzzle, Budget& budget)
{
    auto seats = Fitting::of(puzzle).completer(puzzle)({}, budget);
    if (seats)
        std::ranges::sort(*seats, {}, &Seat::chip);
    return seats;
}

std::uint64_t countSolutions(const Puzzle& puzzle, Counting counting, Budget& budget)
{
    return Fitting::of(puzzle).count(puzzle, counting, budget);
}

bool coverTheSame(const Puzzle& puzzle, const Seat& a, const Seat& b)
{
    if (puzzle.chip(a.chip).kind != puzzle.chip(b.chip).kind
        || distance(a.pose.centre, b.pose.centre) > unnoticed)
        return false;
    const Polygon marksOfB = b.pose.map(puzzle.chip(b.chip).landmarks);
    return std::ranges::all_of(a.pose.map(puzzle.chip(a.chip).landmarks), [&](Point mark) {
        return std::ranges::any_of(marksOfB,
                                   [&](Point other) { return distance(mark, other) < unnoticed; });
    });
}

bool areTheSameSolution(const Puzzle& puzzle, const Seats& a, const Seats& b)
{
    return std::ranges::all_of(a, [&](const Seat& seat) {
        return std::ranges::any_of(
            b, [&](const Seat& other) { return coverTheSame(puzzle, seat, other); });
    });
}

Pose easiestPose(const Puzzle& puzzle, const Seat& seat, const Pose& from)
{
    const auto effortOf = [&](const Pose& pose) {
        const Angle turn = std::abs(pose.angle - from.angle);
        return std::min(turn, fullTurn - turn) + (pose.mirrored != from.mirrored ? fullTurn : 0);
    };
    Pose easiest = seat.pose;
    for (const Pose& pose : posesAt(seat.pose.centre, puzzle.turnStep())) {
        if (effortOf(pose) < effortOf(easiest) && coverTheSame(puzzle, seat, {seat.chip, pose}))
            easiest = pose;
    }
    return easiest;
}

} // namespace baibian::chips
