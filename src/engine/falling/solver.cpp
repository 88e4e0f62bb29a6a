#include "engine/falling/solver.h"

#include "engine/falling/bot.h"
#include "engine/falling/movement.h"

#include <algorithm>

namespace baibian::falling {
namespace {

constexpr double worthOfDefeat = -1e6;

double worthOfPlace(const Position& position, const Piece& place)
{
    const auto next = position.after({place});
    if (!next || next->hasToppedOut)
        return 2 * worthOfDefeat;
    // The well in between counts too, since the next piece may have no time to get to its place.
    const double now = worthOf(featuresAfter(position.well(), place, visibleRows));
    const auto then = bestDrop(next->well(), next->current, visibleRows);
    if (!then)
        return now + worthOfDefeat;
    return now + then->worth
           + (isInDanger(position.well(), visibleRows)
                  ? prospectOf(next->well(), then->piece, visibleRows)
                  : 0);
}

std::vector<Choice> rankedPlaces(const Position& position)
{
    std::vector<Choice> choices;
    for (const Piece& place : placements(position.well(), spawned(position.current)))
        choices.push_back({place.canonical(), worthOfPlace(position, place)});
    std::ranges::stable_sort(choices, std::ranges::greater(), &Choice::worth);
    return choices;
}

std::vector<Piece> piecesOf(const std::vector<Choice>& choices)
{
    std::vector<Piece> pieces(choices.size());
    std::ranges::transform(choices, pieces.begin(), &Choice::piece);
    return pieces;
}

} // namespace

Advice<Move, Wishes> Solver::advise(const Position& position, Budget& budget)
{
    if (!budget.check())
        return {.isFinal = false};
    const std::vector<Choice> present = rankedPlaces(position);
    const std::vector<Choice> swapped =
        position.rules().hasHold ? rankedPlaces(position.afterHold()) : std::vector<Choice>();
    if (position.isFinished() || present.empty())
        return {.verdict = Verdict::DeadEnd};

    const bool holds = !swapped.empty() && swapped.front().worth > present.front().worth;
    return {.line = {{(holds ? swapped : present).front().piece, holds}},
            .detail = {piecesOf(present), piecesOf(swapped), holds}};
}

} // namespace baibian::falling
