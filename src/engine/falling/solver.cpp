#include "engine/falling/solver.h"

#include "engine/falling/bot.h"
#include "engine/falling/movement.h"
#include "engine/falling/task_solver.h"

#include <algorithm>

namespace baibian::falling {
namespace {

constexpr double valueOfDefeat = -1e6;

double valueOfPlace(const Position& position, const Piece& place)
{
    const auto next = position.after({place});
    if (!next || next->hasToppedOut)
        return 2 * valueOfDefeat;
    // The well before the next piece counts too, because that piece may have no time to reach its
    // best place.
    const double now = evaluate(featuresAfter(position.well(), place, visibleRows));
    const auto then = bestDrop(next->well(), next->current, visibleRows);
    if (!then)
        return now + valueOfDefeat;
    return now + then->value
           + (isInDanger(position.well(), visibleRows)
                  ? expectedNextValue(next->well(), then->piece, visibleRows)
                  : 0);
}

std::vector<ScoredPlacement> rankedPlaces(const Position& position)
{
    std::vector<ScoredPlacement> choices;
    for (const Placement& place : placements(position.well(), spawned(position.current)))
        choices.push_back({place.piece.canonical(), valueOfPlace(position, place.piece)});
    std::ranges::stable_sort(choices, std::ranges::greater(), &ScoredPlacement::value);
    return choices;
}

std::vector<Piece> piecesOf(const std::vector<ScoredPlacement>& choices)
{
    std::vector<Piece> pieces(choices.size());
    std::ranges::transform(choices, pieces.begin(), &ScoredPlacement::piece);
    return pieces;
}

SolverAdvice<GameStep, RankedPlacements> solvePuzzle(const Position& position, SearchBudget& budget)
{
    const auto moves = solveTask(position, visibleRows, budget);
    if (moves)
        return {Verdict::Solvable, {moves->begin(), moves->end()}, {.exactMove = moves->front()}};
    if (budget.isSpent())
        return {.isFinal = false};
    return {.verdict = Verdict::DeadEnd};
}

} // namespace

SolverAdvice<GameStep, RankedPlacements> Solver::advise(const GameState& state,
                                                        SearchBudget& budget)
{
    const Position& position = state.own;
    if (state.mode().id == ModeId::Puzzle)
        return solvePuzzle(position, budget);
    if (!budget.check())
        return {.isFinal = false};
    const std::vector<ScoredPlacement> present = rankedPlaces(position);
    const std::vector<ScoredPlacement> swapped = position.rules().hasHold
                                                     ? rankedPlaces(position.afterHold())
                                                     : std::vector<ScoredPlacement>();
    if (position.isFinished() || present.empty())
        return {.verdict = Verdict::DeadEnd};

    const bool holds = !swapped.empty() && swapped.front().value > present.front().value;
    return {.line = {Move{(holds ? swapped : present).front().piece, holds}},
            .detail = {piecesOf(present), piecesOf(swapped), holds}};
}

} // namespace baibian::falling
