#include "model/tictactoe/cell_hint_presenter.h"

namespace baibian::tictactoe {

std::optional<GameValue> CellHintPresenter::valueOf(int cell) const
{
    return shownAnalysis() != nullptr ? shownAnalysis()->cells[cell] : std::nullopt;
}

bool CellHintPresenter::warnsOf(int cell) const
{
    const PositionAnalysis* analysis = shownAnalysis();
    return analysis != nullptr && analysis->value != GameValue::Win && !valueOf(cell)
           && std::ranges::count(analysis->dangerousCells, cell) > 0;
}

const PositionAnalysis* CellHintPresenter::shownAnalysis() const
{
    const MatchSession::Advice& advice = m_session.advice();
    return m_session.isCoaching() && m_session.isAssisted() && m_session.phase() == Session::Playing
                   && !advice.line.empty()
               ? &advice.detail
               : nullptr;
}

void CellHintPresenter::followPosition(const GameEvent& /*event*/)
{
    m_hint.reset();
    if (m_session.phase() == Session::Answering)
        say([] {
            return Remark{Game::Plain,
                          tr("Both sides play the best moves that the computer can find.")};
        });
    else if (m_session.phase() == Session::Answered)
        say(afterAnswer);
    else if (m_session.isComputersTurn())
        say({});
    else
        sayAfterMove({});
}

void CellHintPresenter::takeAdvice(HelpRequest request)
{
    const MatchSession::Advice& advice = m_session.advice();
    if (request == HelpRequest::Answer || advice.line.empty())
        return;
    if (request == HelpRequest::Hint) {
        // When the longer search answers, the hint moves only if another cell is proved better.
        const int cell = advice.line.front();
        const auto rank = [&](int move) { return valueOrDraw(advice.detail.cells[move]); };
        m_hint = m_hint && rank(*m_hint) >= rank(cell) ? *m_hint : cell;
    }
    if (m_hint)
        say([this, cell = *m_hint] { return hintRemark(cell); });
    else
        sayAsCoach([this] { return coachRemark(); });
}

Game::Remark CellHintPresenter::hintRemark(int cell) const
{
    const PositionAnalysis& analysis = m_session.advice().detail;
    const auto isProved = [&](GameValue value) {
        return !analysis.cells.empty() && analysis.cells[cell] == value;
    };
    const int width = m_session.position().variant().width;
    const QString place = tr("Row %1, column %2").arg(cell / width + 1).arg(cell % width + 1);
    if (isProved(GameValue::Win))
        return {Game::Good, tr("Play the marked cell: it wins against any defence."), place};
    if (analysis.value == GameValue::Loss)
        return {Game::Warning,
                tr("Every move loses against best play. The marked cell puts up a fight."), place};
    if (isProved(GameValue::Draw))
        return {Game::Good, tr("Play the marked cell: it holds at least a draw."), place};
    return {Game::Plain, tr("The marked cell looks best, but that is a guess."), place};
}

Game::Remark CellHintPresenter::coachRemark() const
{
    const auto value = m_session.advice().detail.value;
    const Mark turn = m_session.position().turn();
    if (value == GameValue::Win)
        return {Game::Good, tr("%1 can force a win.").arg(letterOf(turn))};
    if (value == GameValue::Loss)
        return {Game::Warning, tr("%1 wins with best play, whatever %2 does.")
                                   .arg(letterOf(otherThan(turn)), letterOf(turn))};
    if (value == GameValue::Draw)
        return {Game::Plain, tr("With best play it is a draw.")};
    return warning().value_or(
        Remark{Game::Plain, tr("No threat in sight. Who is winning is not known.")});
}

std::optional<Game::Remark> CellHintPresenter::warning() const
{
    const Danger danger = m_session.advice().detail.danger;
    if (danger == Danger::None)
        return std::nullopt;
    const std::array texts{QString(), tr("Left alone, %1 can win by a chain of threats."),
                           tr("%1 is about to make two threats at once. Block it now."),
                           tr("%1 wins next move unless that cell is blocked.")};
    return Remark{Game::Warning, texts.at(static_cast<std::size_t>(danger))
                                     .arg(letterOf(otherThan(m_session.position().turn())))};
}

} // namespace baibian::tictactoe
