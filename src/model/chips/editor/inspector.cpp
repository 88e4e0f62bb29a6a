#include "model/chips/editor/inspector.h"

#include "engine/chips/nearest.h"
#include "files/chips/made_levels.h"

namespace baibian::chips {

using namespace std::chrono_literals;

Inspector::Inspector(Workbook& workbook) : m_workbook(workbook)
{
    connect(&workbook, &Workbook::changed, this, &Inspector::follow);
}

QString Inspector::verdict() const
{
    switch (m_workbook.draft().fitness) {
    case Fitness::Unchecked:
        return tr("Looking for a solution…");
    case Fitness::Incomplete:
        return whatIsMissing();
    case Fitness::Unsolvable:
        return m_nearest ? tr("No solution. Changing the ringed cells would give one.")
                         : tr("No solution, so it stays a draft.");
    case Fitness::Undecided:
        return tr("Too big to tell in ten seconds, so it stays a draft.");
    case Fitness::Solvable:
        return howSolvable();
    }
    Q_UNREACHABLE();
}

Game::Tone Inspector::tone() const
{
    const Fitness fitness = m_workbook.draft().fitness;
    if (fitness == Fitness::Unsolvable || fitness == Fitness::Undecided)
        return Game::Warning;
    return isSolvable() ? Game::Good : Game::Plain;
}

void Inspector::mend()
{
    if (const auto* grid = std::get_if<GridSketch>(&m_workbook.draft().sketch);
        grid != nullptr && m_nearest)
        m_workbook.setSketch(GridSketch{*m_nearest, grid->chips});
}

void Inspector::follow()
{
    const Draft& draft = m_workbook.draft();
    const std::pair now(draft.sketch, draft.fitness);
    if (std::exchange(m_seen, now) == now)
        return;
    m_job.cancel();
    m_tally.reset();
    m_nearest.reset();

    const auto* grid = std::get_if<GridSketch>(&draft.sketch);
    if (draft.puzzle && isSolvable()) {
        m_job.start(std::bind_front(tallyOf, *draft.puzzle), [this](const Tally& tally) {
            m_tally = tally;
            emit changed();
        });
    } else if (grid != nullptr && draft.fitness == Fitness::Unsolvable) {
        const auto search = [sketch = *grid](const std::stop_token& stop) {
            Budget budget = budgetOf(5s, stop);
            return nearestSolvable(sketch.board, *sketch.chips, budget);
        };
        m_job.start(search, [this](std::optional<Board> board) {
            m_nearest = std::move(board);
            emit changed();
        });
    }
    emit changed();
}

QString Inspector::whatIsMissing() const
{
    const Sketch& sketch = m_workbook.draft().sketch;
    if (const auto* grid = std::get_if<GridSketch>(&sketch)) {
        const int surplus = grid->surplus();
        return surplus > 0 ? tr("%n open cell(s) too many: the chips cover %1.", nullptr, surplus)
                                 .arg(grid->chips->area())
                           : tr("%n open cell(s) too few: the chips cover %1.", nullptr, -surplus)
                                 .arg(grid->chips->area());
    }
    const Position position = std::get<FigureSketch>(sketch).position();
    if (!position.chipsThatAre(Fit::Misfit).empty())
        return tr("The hatched part overlaps, or sticks out of the mat.");
    if (const auto aside = std::ssize(position.chipsThatAre(Fit::Aside)); aside > 0)
        return tr("Lay %n more chip(s) on the mat.", nullptr, static_cast<int>(aside));
    return tr("Two chips almost touch. Move one of them a little.");
}

QString Inspector::howSolvable() const
{
    const Draft& draft = m_workbook.draft();
    if (!m_tally || !draft.puzzle)
        return tr("Solvable · counting…");
    if (!m_tally->isComplete)
        return tr("Solvable · at least %L1 solutions")
            .arg(std::max<std::uint64_t>(1, m_tally->solutions));
    const QString grade =
        nameOf(gradeFor(m_tally->solutions, draft.puzzle->chipSet()).value_or(Grade::Expert))
            .text();
    const QString count =
        m_tally->solutions == 1 ? tr("1 solution") : tr("%L1 solutions").arg(m_tally->solutions);
    // How hard a figure is depends on what its outline shows, and not on a number.
    return draft.puzzle->isTangram() ? tr("Solvable · %1").arg(count)
                                     : tr("Solvable · %1 · %2").arg(count, grade);
}

} // namespace baibian::chips
