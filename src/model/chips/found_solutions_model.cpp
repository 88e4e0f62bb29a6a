#include "model/chips/found_solutions_model.h"

#include "files/chips/timed_search.h"

namespace baibian::chips {
namespace {

QString solutionsFile(const Puzzle& puzzle)
{
    return "chips/finds/" + puzzleKey(puzzleText(puzzle)) + ".json";
}

} // namespace

FoundSolutionsModel::FoundSolutionsModel(const ChipsSession& session, FileStore& store)
    : m_session(session), m_store(store)
{
}

QString FoundSolutionsModel::remark() const
{
    if (m_found == 0)
        return {};
    if (!m_total)
        return tr("You have found %n solution(s) of this level.", nullptr, m_found);
    if (m_total == 1U)
        return tr("That is this level’s only solution.");
    if (static_cast<std::uint64_t>(m_found) >= m_total)
        return tr("You have found all %L1 solutions of this level!").arg(*m_total);
    return tr("You have found %L1 of this level’s %L2 solutions.").arg(m_found).arg(*m_total);
}

void FoundSolutionsModel::followPosition()
{
    const int ticket = ++m_ticket;
    m_counting.cancel();
    m_total.reset();
    if (std::exchange(m_found, 0) > 0)
        emit changed();
    if (m_session.phase() != Session::Finished || m_session.isScratch())
        return;

    const Position& solved = m_session.position();
    m_store.read(solutionsFile(solved.puzzle()), FoundSolutions::format,
                 std::bind_front(FoundSolutions::fromJson, solved.puzzle()), this,
                 [this, ticket, solved](std::optional<FoundSolutions> known) {
                     const int found = add(solved, std::move(known).value_or(FoundSolutions()));
                     if (ticket == m_ticket) {
                         m_found = found;
                         emit changed();
                     }
                 });
    m_counting.start(std::bind_front(countWithTimeLimit, solved.puzzle()),
                     [this](const SolutionCount& solutionCount) {
                         m_total = solutionCount.isComplete ? std::optional(solutionCount.solutions)
                                                            : std::nullopt;
                         emit changed();
                     });
}

int FoundSolutionsModel::add(const Position& solved, FoundSolutions known)
{
    if (known.add(solved.puzzle(), solved.placedChips())) {
        m_store.write(solutionsFile(solved.puzzle()), FoundSolutions::format,
                      [known] { return known.toJson(); });
    }
    return static_cast<int>(known.solutions.size());
}

} // namespace baibian::chips
