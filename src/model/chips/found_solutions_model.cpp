#include "model/chips/found_solutions_model.h"

#include "files/chips/timed_search.h"

namespace baibian::chips {

FoundSolutionsModel::FoundSolutionsModel(const ChipsSession& session, SolutionStore& store)
    : m_session(session), m_store(store)
{
    connect(&store, &SolutionStore::changed, this, [this](const QString& key) {
        if (isSolved() && key == m_session.saveKey())
            setSolutions(m_store.solutionsOf(key, m_session.position().puzzle()));
    });
}

QString FoundSolutionsModel::remark() const
{
    if (count() == 0)
        return {};
    if (!m_total)
        return tr("You have found %n solution(s) of this level.", nullptr, count());
    if (m_total == 1U)
        return tr("That is this level’s only solution.");
    if (static_cast<std::uint64_t>(count()) >= m_total)
        return tr("You have found all %L1 solutions of this level!").arg(*m_total);
    return tr("You have found %L1 of this level’s %L2 solutions.").arg(count()).arg(*m_total);
}

void FoundSolutionsModel::followPosition()
{
    m_counting.cancel();
    m_total.reset();
    if (count() > 0)
        setSolutions({});
    if (!isSolved())
        return;

    const Position& solved = m_session.position();
    m_store.add(m_session.saveKey(), solved.puzzle(), solved.placedChips());
    m_counting.start(std::bind_front(countWithTimeLimit, solved.puzzle()),
                     [this](const SolutionCount& solutionCount) {
                         m_total = solutionCount.isComplete ? std::optional(solutionCount.solutions)
                                                            : std::nullopt;
                         emit changed();
                     });
}

bool FoundSolutionsModel::isSolved() const
{
    return m_session.phase() == Session::Finished && !m_session.isScratch();
}

void FoundSolutionsModel::setSolutions(const QVariantList& solutions)
{
    m_solutions = solutions;
    emit solutionsChanged();
    emit changed();
}

} // namespace baibian::chips
