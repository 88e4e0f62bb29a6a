#include "files/chips/timed_search.h"

#include "engine/chips/solutions.h"
#include "files/core/worker_thread.h"

namespace baibian::chips {

using namespace std::chrono_literals;

LevelStatus statusOf(const Puzzle& puzzle, std::chrono::milliseconds timeLimit,
                     const std::stop_token& stop)
{
    SearchBudget budget = budgetOf(timeLimit, stop);
    if (findSolution(puzzle, budget))
        return LevelStatus::Solvable;
    return budget.isSpent() ? LevelStatus::Undecided : LevelStatus::Unsolvable;
}

std::optional<PlacedChips> solutionOf(const Puzzle& puzzle, const std::stop_token& stop)
{
    SearchBudget budget = budgetOf(10s, stop);
    return findSolution(puzzle, budget);
}

QList<DraftLevel> draftsOf(const std::vector<Level>& levels, const std::stop_token& stop)
{
    QList<DraftLevel> drafts;
    for (const Level& level : levels) {
        const Puzzle& puzzle = *level.puzzle;
        const BoardDraft board =
            puzzle.isTangram() ? BoardDraft(TangramDraft::of(
                                     puzzle, solutionOf(puzzle, stop).value_or(PlacedChips())))
                               : GridDraft::of(puzzle);
        DraftLevel& draft = drafts.emplace_back(level.name, board, level.details);
        // Only solvable levels can be played, so a copy needs no new check.
        if (draft.puzzle) {
            draft.status = LevelStatus::Solvable;
            draft.hidesSolution = puzzle.isTangram();
        }
    }
    return drafts;
}

SolutionCount countWithTimeLimit(const Puzzle& puzzle, const std::stop_token& stop)
{
    SearchBudget budget = budgetOf(3s, stop);
    const std::uint64_t solutions = countSolutions(puzzle, Counting::All, budget);
    return {solutions, !budget.isSpent() && solutions < mostSolutions};
}

} // namespace baibian::chips
