#include "engine/chips/solver.h"

#include "engine/chips/grid_fit.h"
#include "engine/chips/solutions.h"

#include <algorithm>

namespace baibian::chips {
namespace {

struct Plan {
    std::vector<int> lift;
    std::vector<int> kept;
    Tiling rest;
};

std::optional<Tiling> completeAround(const Position& position, const std::vector<int>& kept,
                                     Budget& budget)
{
    const ChipSet& chipSet = position.puzzle().chipSet();
    std::vector<int> stock = chipSet.stock();
    for (const int chip : kept)
        --stock[chipSet.chips()[chip].kind];
    return findTiling(position.boardWith(kept), chipSet, std::move(stock), budget);
}

// Tries every choice of `count` seated chips, the latest first: those the player minds least.
std::optional<Plan> planLifting(const Position& position, int count, Budget& budget)
{
    std::vector<int> seated = position.chipsThatAre(Fit::Seated);
    std::ranges::reverse(seated);
    std::vector<char> isLifted(seated.size());
    std::fill_n(isLifted.begin(), count, 1);
    do {
        Plan plan;
        for (std::size_t index = 0; index < seated.size(); ++index)
            (isLifted[index] != 0 ? plan.lift : plan.kept).push_back(seated[index]);
        if (auto rest = completeAround(position, plan.kept, budget)) {
            plan.rest = std::move(*rest);
            return plan;
        }
    } while (budget.spend() && std::ranges::prev_permutation(isLifted).found);
    return std::nullopt;
}

// The large, awkward chips come first, as a good player would place them.
std::vector<Move> dropsFor(const Position& position, Plan plan)
{
    const auto awkwardness = [](const Placement& placement) {
        const Shape& shape = *placement.shape;
        return std::pair(shape.area(), shape.width() * shape.height());
    };
    std::ranges::stable_sort(plan.rest, std::greater{}, awkwardness);

    std::vector<int> loose = position.stack();
    for (const int chip : plan.kept)
        std::erase(loose, chip);

    const Puzzle& puzzle = position.puzzle();
    std::vector<Move> drops;
    for (const Placement& placement : plan.rest) {
        const int chip = *std::ranges::find(loose, placement.kind,
                                            [&](int index) { return puzzle.chip(index).kind; });
        std::erase(loose, chip);
        drops.push_back({Move::Kind::Drop, chip,
                         poseFor(puzzle.chip(chip), placement, position.state(chip).pose)});
    }
    return drops;
}

Advice<Move, Guidance> adviceFrom(const Position& position, const Plan& plan)
{
    const std::vector<Move> drops = dropsFor(position, plan);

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
    const int seated = static_cast<int>(position.chipsThatAre(Fit::Seated).size());
    for (int count = 0; count <= seated; ++count) {
        if (const auto plan = planLifting(position, count, budget))
            return adviceFrom(position, *plan);
        if (budget.isSpent())
            return {count > 0 ? Verdict::DeadEnd : Verdict::Unknown, {}, {}, false};
    }
    return {Verdict::Unsolvable, {}, {}};
}

} // namespace baibian::chips
