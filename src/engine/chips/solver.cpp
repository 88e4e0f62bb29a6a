#include "engine/chips/solver.h"

#include "engine/chips/solutions.h"

#include <algorithm>

namespace baibian::chips {
namespace {

struct Plan {
    std::vector<int> lift;
    Seats rest;
};

// Tries every choice of `count` seated chips, the latest first: those the player minds least.
std::optional<Plan> planLifting(const Seats& seated, int count, const Fitting::Completer& complete,
                                Budget& budget)
{
    std::vector<char> isLifted(seated.size());
    std::fill_n(isLifted.begin(), count, 1);
    Seats kept;
    std::vector<int> lift;
    do {
        kept.clear();
        lift.clear();
        for (std::size_t index = 0; index < seated.size(); ++index) {
            const Seat& seat = seated[seated.size() - 1 - index];
            if (isLifted[index] != 0)
                lift.push_back(seat.chip);
            else
                kept.push_back(seat);
        }
        if (auto rest = complete(kept, budget))
            return Plan{lift, std::move(*rest)};
    } while (budget.spend() && std::ranges::prev_permutation(isLifted).found);
    return std::nullopt;
}

Advice<Move, Guidance> adviceFrom(const Position& position, const Plan& plan)
{
    std::vector<Move> drops;
    for (const Seat& seat : plan.rest)
        drops.push_back({Move::Kind::Drop, seat.chip,
                         easiestPose(position.puzzle(), seat, position.state(seat.chip).pose)});

    Advice<Move, Guidance> advice;
    advice.verdict = plan.lift.empty() ? Verdict::Solvable : Verdict::DeadEnd;
    advice.detail.lift = plan.lift;
    if (plan.lift.empty() && !drops.empty())
        advice.detail.next = drops.front();

    // Misfits leave first, so that none sinks into a gap that a lifted chip leaves.
    for (const int chip : position.chipsThatAre(Fit::Misfit))
        advice.line.push_back(position.moveHome(chip));
    for (const int chip : plan.lift)
        advice.line.push_back(position.moveHome(chip));
    advice.line.insert(advice.line.end(), drops.begin(), drops.end());
    return advice;
}

} // namespace

Advice<Move, Guidance> Solver::advise(const Position& position, Budget& budget) const
{
    const Seats seated = position.seats();
    const Fitting::Completer complete = Fitting::of(position.puzzle()).completer(position.puzzle());
    for (int count = 0; count <= std::ssize(seated); ++count) {
        if (const auto plan = planLifting(seated, count, complete, budget))
            return adviceFrom(position, *plan);
        if (budget.isSpent())
            return {count > 0 ? Verdict::DeadEnd : Verdict::Unknown, {}, {}, false};
    }
    return {Verdict::Unsolvable, {}, {}};
}

} // namespace baibian::chips
