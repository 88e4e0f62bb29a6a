#include "model/chips/editor/level_simplifier.h"

#include "engine/chips/giving_chips.h"

namespace baibian::chips {

LevelSimplifier::LevelSimplifier(PackDocument& document, const LevelChecker& checker,
                                 Notices& notices)
    : m_document(document), m_checker(checker), m_notices(notices)
{
    connect(&checker, &LevelChecker::changed, this, &LevelSimplifier::changed);
    connect(&document, &PackDocument::changed, this, [this] {
        if (m_searchedBoard != m_document.draft().boardDraft
            || m_searchedLevel != m_document.current())
            cancel();
    });
}

void LevelSimplifier::cancel()
{
    m_job.cancel();
    m_searchedBoard.reset();
    emit changed();
}

bool LevelSimplifier::canMakeEasier() const
{
    const DraftLevel& draft = m_document.draft();
    if (draft.puzzle && draft.puzzle->isTangram())
        return draft.details.style != TangramStyle::Colored;
    return hasSolvedGrid() && m_checker.solution().size() > 1;
}

bool LevelSimplifier::canMakeLogic() const
{
    return hasSolvedGrid() && !isSearching();
}

void LevelSimplifier::makeEasier()
{
    const DraftLevel draft = m_document.draft();
    if (!draft.puzzle || !canMakeEasier())
        return;
    if (draft.puzzle->isTangram()) {
        const bool hasLines = draft.details.style == TangramStyle::Lines;
        m_document.setStyleName(nameOf(hasLines ? TangramStyle::Colored : TangramStyle::Lines));
        m_notices.show(Notices::Kind::Confirmation,
                       hasLines ? tr("Players now see each chip’s colour.")
                                : tr("Players now see the lines between the chips."));
    } else if (const auto easier = withOneMoreGiven(*draft.puzzle, m_checker.solution())) {
        m_document.setBoardDraft(*easier);
    } else {
        m_notices.show(Notices::Kind::Refusal, tr("No more chips of this level can be given."));
    }
}

void LevelSimplifier::makeLogic()
{
    const DraftLevel& draft = m_document.draft();
    if (!draft.puzzle || !canMakeLogic())
        return;
    m_searchedBoard = draft.boardDraft;
    m_searchedLevel = m_document.current();
    const auto search = [puzzle = *draft.puzzle,
                         solution = m_checker.solution()](const std::stop_token& stop) {
        SearchBudget budget = budgetOf(std::chrono::seconds(3), stop);
        return withGivensForLogic(puzzle, solution, budget);
    };
    m_job.start(search, std::bind_front(&LevelSimplifier::applyLogic, this));
    emit changed();
}

bool LevelSimplifier::hasSolvedGrid() const
{
    return std::holds_alternative<GridDraft>(m_document.draft().boardDraft)
           && m_checker.isSolvable() && !m_checker.solution().empty();
}

void LevelSimplifier::applyLogic(const std::optional<GridDraft>& found)
{
    m_searchedBoard.reset();
    emit changed();
    if (!found) {
        m_notices.show(Notices::Kind::Refusal,
                       tr("No choice of given chips was found that avoids every guess."));
        return;
    }
    const auto added = static_cast<int>(
        found->givens.size() - std::get<GridDraft>(m_document.draft().boardDraft).givens.size());
    m_document.setBoardDraft(*found);
    m_notices.show(Notices::Kind::Confirmation,
                   added == 0 ? tr("This level already needs no guess.")
                              : tr("With %n chip(s) given, no guess is needed.", nullptr, added));
}

} // namespace baibian::chips
