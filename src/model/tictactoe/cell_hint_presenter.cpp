#include "model/tictactoe/cell_hint_presenter.h"

namespace baibian::tictactoe {

CellHintPresenter::CellHintPresenter(MatchSession& session, Game& voice)
    : HintPresenter(session, voice), m_session(session)
{
    connect(&session, &Session::opened, this, &CellHintPresenter::followPosition);
    connect(&session, &Session::positionChanged, this, &CellHintPresenter::followPosition);
    connect(&session, &Session::advised, this, &CellHintPresenter::takeAdvice);
    connect(&session, &Session::restarted, this, [this] {
        if (m_session.canUndo())
            say(freshStart());
        if (m_session.isCoaching())
            m_session.request(Session::Request::Coach);
    });
    connect(&session, &Session::changed, this, [this] {
        if (m_shown && !m_session.isCoaching()) {
            m_shown.reset();
            emit changed();
        }
    });
}

std::optional<GameValue> CellHintPresenter::valueOf(int cell) const
{
    return m_shown ? m_shown->cells[cell] : std::nullopt;
}

bool CellHintPresenter::warnsOf(int cell) const
{
    return m_shown && m_shown->value != GameValue::Win && !valueOf(cell)
           && std::ranges::count(m_shown->dangerousCells, cell) > 0;
}

void CellHintPresenter::followPosition()
{
    m_hint.reset();
    m_shown.reset();
    if (m_session.phase() == Session::Answering)
        say({Game::Plain, tr("Both sides play the best moves that the computer can find.")});
    else if (m_session.phase() == Session::Answered)
        say(answered());
    else if (m_session.isComputersTurn())
        say({});
    else
        sayAfterMove({});
    emit changed();
}

void CellHintPresenter::takeAdvice(Session::Request request)
{
    const MatchSession::GameAdvice& advice = m_session.advice();
    if (request == Session::Request::Answer || advice.line.empty())
        return;
    if (m_session.isCoaching())
        m_shown = advice.detail;
    if (request == Session::Request::Hint) {
        // When the longer search answers, the hint moves only if another cell is proved better.
        const int cell = advice.line.front();
        const auto rank = [&](int move) { return valueOrDraw(advice.detail.cells[move]); };
        m_hint = m_hint && rank(*m_hint) >= rank(cell) ? *m_hint : cell;
    }
    if (m_hint)
        say(hintRemark(*m_hint));
    else
        sayAsCoach(coachRemark());
    emit changed();
}

HintPresenter::Remark CellHintPresenter::hintRemark(int cell) const
{
    const PositionAnalysis& analysis = m_session.advice().detail;
    if (analysis.cells[cell] == GameValue::Win)
        return {Game::Good, tr("Play the marked cell: it wins against any defence.")};
    if (analysis.value == GameValue::Loss)
        return {Game::Warning,
                tr("Every move loses against best play. The marked cell puts up a fight.")};
    if (analysis.cells[cell] == GameValue::Draw)
        return {Game::Good, tr("Play the marked cell: it holds at least a draw.")};
    return {Game::Plain, tr("The marked cell looks best, but that is a guess.")};
}

HintPresenter::Remark CellHintPresenter::coachRemark() const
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

std::optional<HintPresenter::Remark> CellHintPresenter::warning() const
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
