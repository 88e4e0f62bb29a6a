#include "engine/chips/solver.h"

#include "engine/chips/region.h"
#include "engine/chips/solutions.h"

#include <algorithm>

namespace baibian::chips {
namespace {

struct Plan {
    std::vector<int> lift;
    Seats rest;
};

// Nothing if they don't solve it after all, since a chip that lay a little off has shifted wrongly.
std::optional<std::vector<Move>> lineFrom(Position position, const std::vector<int>& toLift,
                                          const Seats& rest)
{
    std::vector<Move> line;
    const auto play = [&](const Move& move) {
        if (const auto next = position.after(move)) {
            position = *next;
            line.push_back(move);
        }
    };
    // Misfits leave first, so that none sinks into a gap that a lifted chip leaves.
    for (const int chip : position.chipsThatAre(Fit::Misfit))
        play(position.moveHome(chip));
    for (const int chip : toLift)
        play(position.moveHome(chip));
    for (const Seat& seat : rest) {
        const ChipState& now = position.state(seat.chip);
        const Pose pose = easiestPose(position.puzzle(), seat, now.pose);
        if (now.fit != Fit::Seated || distance(now.pose.centre, pose.centre) > hair)
            play({Move::Kind::Drop, seat.chip, pose});
    }
    return position.isSolved() ? std::optional(line) : std::nullopt;
}

Advice<Move, Guidance> adviceFrom(const Position& position, Plan plan)
{
    // A chip that lies a little off is best pushed by its neighbours, or else nudged, or else
    // lifted.
    Seats offLast = plan.rest;
    const auto off = std::ranges::stable_partition(offLast, [&](const Seat& seat) {
        return position.state(seat.chip).fit != Fit::Seated
               || std::ranges::count(plan.lift, seat.chip) > 0;
    });
    auto line = lineFrom(position, plan.lift, offLast);
    if (!line)
        line = lineFrom(position, plan.lift, plan.rest);
    if (!line) {
        std::ranges::transform(off, std::back_inserter(plan.lift), &Seat::chip);
        line = lineFrom(position, plan.lift, plan.rest);
    }

    Advice<Move, Guidance> advice{plan.lift.empty() ? Verdict::Solvable : Verdict::DeadEnd,
                                  std::move(line).value_or(std::vector<Move>()),
                                  {plan.lift, {}}};
    const std::size_t misfits = position.chipsThatAre(Fit::Misfit).size();
    if (plan.lift.empty() && advice.line.size() > misfits)
        advice.detail.next = advice.line[misfits];
    return advice;
}

// Tries every choice of `count` seated chips, the latest first: those the player minds least.
std::optional<Advice<Move, Guidance>> adviceLifting(const Position& position, const Seats& seated,
                                                    int count, const Fitting::Completer& complete,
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
        if (auto rest = complete(kept, budget)) {
            auto advice = adviceFrom(position, {lift, std::move(*rest)});
            if (!advice.line.empty() || kept.empty() || position.isSolved())
                return advice;
        }
    } while (budget.spend() && std::ranges::prev_permutation(isLifted).found);
    return std::nullopt;
}

} // namespace

Advice<Move, Guidance> Solver::advise(const Position& position, Budget& budget) const
{
    const Seats seated = position.seats();
    const Fitting::Completer complete = Fitting::of(position.puzzle()).completer(position.puzzle());
    for (int count = 0; count <= std::ssize(seated); ++count) {
        if (const auto advice = adviceLifting(position, seated, count, complete, budget))
            return *advice;
        if (budget.isSpent())
            return {count > 0 ? Verdict::DeadEnd : Verdict::Unknown, {}, {}, false};
    }
    return {Verdict::Unsolvable, {}, {}};
}

} // namespace baibian::chips
