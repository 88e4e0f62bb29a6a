#include "model/chips/editor/level_checker.h"

#include "engine/chips/deduction.h"
#include "engine/chips/nearest_solvable.h"
#include "files/chips/generated_levels.h"

namespace baibian::chips {

using namespace std::chrono_literals;

LevelChecker::LevelChecker(PackDocument& document) : m_document(document)
{
    connect(&document, &PackDocument::changed, this, &LevelChecker::follow);
}

QString LevelChecker::verdict() const
{
    switch (m_document.draft().status) {
    case LevelStatus::Unchecked:
        return tr("Looking for a solution…");
    case LevelStatus::Incomplete:
        return whatIsMissing();
    case LevelStatus::Unsolvable:
        return m_nearest ? tr("No solution. Changing the ringed cells would give one.")
                         : tr("No solution, so it stays a draft.");
    case LevelStatus::Undecided:
        return tr("Too big to tell in ten seconds, so it stays a draft.");
    case LevelStatus::Solvable:
        return howSolvable();
    }
    Q_UNREACHABLE();
}

Game::Tone LevelChecker::tone() const
{
    const LevelStatus status = m_document.draft().status;
    if (status == LevelStatus::Unsolvable || status == LevelStatus::Undecided)
        return Game::Warning;
    return isSolvable() ? Game::Good : Game::Plain;
}

void LevelChecker::applyFix()
{
    if (const auto* grid = std::get_if<GridDraft>(&m_document.draft().boardDraft);
        grid != nullptr && m_nearest)
        m_document.setBoardDraft(GridDraft{*m_nearest, grid->chips});
}

void LevelChecker::follow()
{
    const DraftLevel& draft = m_document.draft();
    const std::pair now(draft.boardDraft, draft.status);
    if (std::exchange(m_seen, now) == now)
        return;
    m_job.cancel();
    m_solutionCount.reset();
    m_nearest.reset();
    m_solution.clear();

    const auto* grid = std::get_if<GridDraft>(&draft.boardDraft);
    if (draft.puzzle && isSolvable()) {
        solveAndCount(*draft.puzzle);
    } else if (grid != nullptr && grid->givens.empty() && draft.status == LevelStatus::Unsolvable) {
        const auto search = [boardDraft = *grid](const std::stop_token& stop) {
            SearchBudget budget = budgetOf(5s, stop);
            return nearestSolvable(boardDraft.board, *boardDraft.chips, budget);
        };
        m_job.start(search, [this](std::optional<Board> board) {
            m_nearest = std::move(board);
            emit changed();
        });
    }
    emit changed();
}

void LevelChecker::solveAndCount(const Puzzle& puzzle)
{
    const auto solve = [puzzle](const std::stop_token& stop) {
        SearchBudget budget = budgetOf(1s, stop);
        const bool needsNoGuess = !logicStepsOf(puzzle, budget).empty();
        return std::pair(solutionOf(puzzle, stop).value_or(PlacedChips()), needsNoGuess);
    };
    m_job.start(solve, [this, puzzle](std::pair<PlacedChips, bool> result) {
        std::tie(m_solution, m_needsNoGuess) = std::move(result);
        emit changed();
        m_job.start(std::bind_front(countWithTimeLimit, puzzle),
                    [this](const SolutionCount& solutionCount) {
                        m_solutionCount = solutionCount;
                        emit changed();
                    });
    });
}

QString LevelChecker::whatIsMissing() const
{
    const BoardDraft& boardDraft = m_document.draft().boardDraft;
    if (const auto* grid = std::get_if<GridDraft>(&boardDraft)) {
        const int surplus = grid->surplus();
        if (surplus == 0)
            return tr("Every chip is given. Take one back.");
        return surplus > 0 ? tr("%n open cell(s) too many: the chips cover %1.", nullptr, surplus)
                                 .arg(grid->chips->cellCount())
                           : tr("%n open cell(s) too few: the chips cover %1.", nullptr, -surplus)
                                 .arg(grid->chips->cellCount());
    }
    const Position position = std::get<TangramDraft>(boardDraft).position();
    if (!position.chipsThatAre(Fit::Misfit).empty())
        return tr("The hatched part overlaps, or sticks out of the mat.");
    if (const auto aside = std::ssize(position.chipsThatAre(Fit::OffBoard)); aside > 0)
        return tr("Lay %n more chip(s) on the mat.", nullptr, static_cast<int>(aside));
    return tr("Two chips almost touch. Move one of them a little.");
}

QString LevelChecker::howSolvable() const
{
    const DraftLevel& draft = m_document.draft();
    if (!m_solutionCount || !draft.puzzle)
        return tr("Solvable · counting…");
    if (!m_solutionCount->isComplete)
        return tr("Solvable · at least %L1 solutions")
            .arg(std::max<std::uint64_t>(1, m_solutionCount->solutions));
    const auto counted = gradeFor(m_solutionCount->solutions, draft.puzzle->chipSet());
    const QString grade =
        nameOf(m_needsNoGuess ? Grade::Logic : counted.value_or(Grade::Expert)).text();
    const QString count = m_solutionCount->solutions == 1
                              ? tr("1 solution")
                              : tr("%L1 solutions").arg(m_solutionCount->solutions);
    // A tangram gets no grade, because its difficulty depends on its outline and not on the number
    // of solutions.
    return draft.puzzle->isTangram() ? tr("Solvable · %1").arg(count)
                                     : tr("Solvable · %1 · %2").arg(count, grade);
}

} // namespace baibian::chips
