#include "engine/chips/solver.h"

#include "engine/chips/grid_placement.h"
#include "engine/chips/region.h"
#include "engine/chips/solutions.h"
#include "engine/chips/tangram_pocket.h"

#include <algorithm>

namespace baibian::chips {
namespace {

struct SolutionPlan {
    std::vector<int> lift;
    PlacedChips rest;
};

// Returns the moves that lift the chips in `toLift` and place the rest, or std::nullopt if snapping
// makes them miss the solution.
std::optional<std::vector<Move>> lineFrom(Position position, const std::vector<int>& toLift,
                                          const PlacedChips& rest)
{
    std::vector<Move> line;
    const auto play = [&](const Move& move) {
        if (const auto next = position.after(move)) {
            position = *next;
            line.push_back(move);
        }
    };
    // Misfit chips are removed first, so that none snaps into the gap that a lifted chip leaves.
    for (const int chip : position.chipsThatAre(Fit::Misfit))
        play(position.moveHome(chip));
    for (const int chip : toLift)
        play(position.moveHome(chip));
    for (const PlacedChip& placedChip : rest) {
        const ChipState& now = position.state(placedChip.chip);
        const Pose pose = easiestPose(position.puzzle(), placedChip, now.pose);
        if (now.fit != Fit::Placed || distance(now.pose.centre, pose.centre) > touchTolerance)
            play({Move::Kind::Drop, placedChip.chip, pose});
    }
    return position.isSolved() ? std::optional(line) : std::nullopt;
}

SolverAdvice<Move, ChipHint> adviceFrom(const Position& position, SolutionPlan plan)
{
    // For a chip that lies slightly off its place, three fixes are tried in order: letting its
    // neighbours push it, moving it, and lifting it.
    PlacedChips offLast = plan.rest;
    const auto off = std::ranges::stable_partition(offLast, [&](const PlacedChip& placedChip) {
        return position.state(placedChip.chip).fit != Fit::Placed
               || std::ranges::count(plan.lift, placedChip.chip) > 0;
    });
    auto line = lineFrom(position, plan.lift, offLast);
    if (!line)
        line = lineFrom(position, plan.lift, plan.rest);
    if (!line) {
        std::ranges::transform(off, std::back_inserter(plan.lift), &PlacedChip::chip);
        line = lineFrom(position, plan.lift, plan.rest);
    }

    SolverAdvice<Move, ChipHint> advice{plan.lift.empty() ? Verdict::Solvable : Verdict::DeadEnd,
                                        std::move(line).value_or(std::vector<Move>()),
                                        {plan.lift, {}}};
    const std::size_t misfits = position.chipsThatAre(Fit::Misfit).size();
    if (plan.lift.empty() && advice.line.size() > misfits)
        advice.detail.next = advice.line[misfits];
    return advice;
}

// Tries lifting every choice of `count` placed chips, starting with the most recently placed. The
// caller raises `count` from 0, so the first success lifts the fewest chips possible.
std::optional<SolverAdvice<Move, ChipHint>> adviceLifting(const Position& position,
                                                          const PlacedChips& placed, int count,
                                                          const PlacementRules::Completer& complete,
                                                          SearchBudget& budget)
{
    std::vector<char> isLifted(placed.size());
    std::fill_n(isLifted.begin(), count, 1);
    PlacedChips kept;
    std::vector<int> lift;
    do {
        kept.clear();
        lift.clear();
        for (std::size_t index = 0; index < placed.size(); ++index) {
            const PlacedChip& placedChip = placed[placed.size() - 1 - index];
            if (isLifted[index] != 0)
                lift.push_back(placedChip.chip);
            else
                kept.push_back(placedChip);
        }
        if (auto rest = complete(kept, budget)) {
            auto advice = adviceFrom(position, {lift, std::move(*rest)});
            if (!advice.line.empty() || kept.empty() || position.isSolved())
                return advice;
        }
    } while (budget.spend() && std::ranges::prev_permutation(isLifted).found);
    return std::nullopt;
}

SolverAdvice<Move, ChipHint> searchForAdvice(const Position& position, SearchBudget& budget)
{
    const PlacedChips placed = position.placedChips();
    const PlacementRules::Completer complete =
        PlacementRules::of(position.puzzle()).completer(position.puzzle());
    for (int count = 0; count <= std::ssize(placed); ++count) {
        if (const auto advice = adviceLifting(position, placed, count, complete, budget))
            return *advice;
        if (budget.isSpent())
            return {count > 0 ? Verdict::DeadEnd : Verdict::Unknown, {}, {}, false};
    }
    return {Verdict::Unsolvable, {}, {}};
}

} // namespace

SolverAdvice<Move, ChipHint> Solver::advise(const Position& position, SearchBudget& budget) const
{
    const Puzzle& puzzle = position.puzzle();
    const PlacedChips placed = position.placedChips();
    SolverAdvice<Move, ChipHint> advice = searchForAdvice(position, budget);
    ChipHint& hint = advice.detail;
    if (advice.verdict == Verdict::DeadEnd || advice.verdict == Verdict::Unknown) {
        hint.obstacle =
            puzzle.isTangram() ? findTangramPocket(puzzle, placed) : findObstacle(puzzle, placed);
        // An obstacle proves a dead end even if the search has run out of time.
        if (hint.obstacle && !placed.empty())
            advice.verdict = Verdict::DeadEnd;
    } else if (hint.next && !puzzle.isTangram()) {
        hint.reason = findForcedStep(puzzle, placed, budget);
    }
    if (hint.reason) {
        const auto& [chip, cells] = hint.reason->place;
        const PlacedChip forced{chip, poseOver(puzzle.chip(chip), cells)};
        hint.next = {Move::Kind::Drop, chip,
                     easiestPose(puzzle, forced, position.state(chip).pose)};
    }
    return advice;
}

} // namespace baibian::chips
