#include "model/chips/timed_search.h"

#include "engine/chips/solutions.h"
#include "files/core/worker.h"

namespace baibian::chips {

using namespace std::chrono_literals;

Fitness fitnessOf(const Puzzle& puzzle, std::chrono::milliseconds patience,
                  const std::stop_token& stop)
{
    Budget budget = budgetOf(patience, stop);
    if (findSolution(puzzle, budget))
        return Fitness::Solvable;
    return budget.isSpent() ? Fitness::Undecided : Fitness::Unsolvable;
}

std::optional<Seats> solutionOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    Budget budget = budgetOf(10s, stop);
    return findSolution(puzzle, budget);
}

Tally tallyOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    Budget budget = budgetOf(3s, stop);
    const std::uint64_t solutions = countSolutions(puzzle, Counting::All, budget);
    return {solutions, !budget.isSpent() && solutions < mostSolutions};
}

} // namespace baibian::chips
