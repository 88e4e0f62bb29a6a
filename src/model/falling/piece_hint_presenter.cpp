#include "model/falling/piece_hint_presenter.h"
#include "model/falling/mode_text.h"

namespace baibian::falling {
namespace {

// A practised player manages one key in this time.
constexpr std::chrono::milliseconds practisedKeyTime{100};

} // namespace

PieceHintPresenter::PieceHintPresenter(Game& game, FallingSession& session, GameLoop& loop,
                                       const FallingKeymap& keymap, DrawnPiece& outline)
    : m_game(game), m_session(session), m_loop(loop), m_keymap(keymap), m_outline(outline)
{
    connect(&loop, &GameLoop::moved, this, &PieceHintPresenter::updateHint);
    connect(&loop, &GameLoop::stageChanged, this, &PieceHintPresenter::updateHint);
    connect(&keymap, &KeymapModel::changed, this, &PieceHintPresenter::changed);
}

void PieceHintPresenter::forget()
{
    m_wasAsked = m_hasAdvice = false;
    m_target.reset();
    if (std::exchange(m_route, std::nullopt))
        emit changed();
}

void PieceHintPresenter::handleEvent(const GameEvent& event)
{
    const bool isHint = event.kind == GameEvent::Advised && event.request == HelpRequest::Hint;
    m_hasAdvice = m_hasAdvice || event.kind == GameEvent::Advised;
    m_wasAsked = m_wasAsked || isHint;
    if (isHint && m_session.advice().detail.exactMove && !keysToSolution())
        m_loop.resetPiece();
    updateHint();
}

QVariantList PieceHintPresenter::keys() const
{
    if (!m_route)
        return {};
    std::vector<PlannedKeyPress> presses = *m_route;
    presses.push_back({Control::HardDrop});
    QVariantList rows;
    for (auto press = presses.begin(); press != presses.end();) {
        const auto next = std::find_if(press, presses.end(),
                                       [&](PlannedKeyPress each) { return each != *press; });
        const QString repeats = next - press > 1 ? QString(" ×%1").arg(next - press) : QString();
        rows.append(QStringList{m_keymap.keyNameOf(press->control) + repeats,
                                press->isHeld ? tr("All the way down")
                                              : FallingKeymap::titleOf(press->control)});
        press = next;
    }
    return rows;
}

bool PieceHintPresenter::isShowingHelp() const
{
    return m_hasAdvice && (m_wasAsked || m_session.isCoaching()) && !m_loop.isWatching();
}

void PieceHintPresenter::updateHint()
{
    if (m_session.phase() == Session::Loading)
        return;
    const auto& exactMove = m_session.advice().detail.exactMove;
    const bool isPuzzle = m_session.mode().id == ModeId::Puzzle;
    const bool showsRoute = exactMove && (isShowingHelp() || m_loop.isWatching());
    const auto route = showsRoute ? keysToSolution() : std::nullopt;
    if (isPuzzle)
        m_target = showsRoute ? std::optional(exactMove->piece) : std::nullopt;
    else
        m_target = isShowingHelp() ? bestReachablePlace() : std::nullopt;

    m_outline.set(m_target);
    if (m_target || (isPuzzle && isShowingHelp()))
        m_session.markAssisted();
    if (std::exchange(m_route, route) != route)
        emit changed();
    if (isPuzzle || !m_game.message().isEmpty())
        m_game.say([this] { return puzzleRemark(); });
}

std::optional<Piece> PieceHintPresenter::bestReachablePlace() const
{
    const InputController& controller = m_loop.controller();
    const ActivePiece& activePiece = controller.activePiece();
    std::vector<Piece> ranking = m_session.advice().detail.of(activePiece.move);
    if (ranking.empty())
        return std::nullopt;
    // The outline stays where it is for as long as the piece can still get there.
    if (m_target && m_target->kind == activePiece.piece().kind)
        ranking.insert(ranking.begin(), *m_target);
    const auto route = firstReachableOf(
        ranking, reachablePlacements(controller.position(), activePiece, practisedKeyTime));
    return route ? std::optional(route->place) : std::nullopt;
}

std::optional<std::vector<PlannedKeyPress>> PieceHintPresenter::keysToSolution() const
{
    const auto& move = m_session.advice().detail.exactMove;
    const InputController& controller = m_loop.controller();
    return move ? keysTo(*move, controller.position(), controller.activePiece(), practisedKeyTime)
                : std::nullopt;
}

Game::Remark PieceHintPresenter::puzzleRemark() const
{
    const GameState& state = m_session.position();
    if (state.mode().id != ModeId::Puzzle)
        return {};
    if (state.isWon()) {
        const QString text = tr("That was the answer. Restart, and try it yourself.");
        return {Game::Plain, m_session.info().recorded ? QString() : text};
    }
    if (state.isFinished())
        return {Game::Warning, tr("%1 No pieces are left for that. Undo one, or restart.")
                                   .arg(ModeText::goal(state.own.task.value_or(Task())))};
    if (!isShowingHelp())
        return {};

    const Verdict verdict = m_session.advice().verdict;
    if (verdict == Verdict::DeadEnd) {
        return {Game::Warning, m_session.history().canUndo()
                                   ? tr("It can no longer be done from here. Undo a piece.")
                                   : tr("This puzzle has no solution.")};
    }
    if (verdict != Verdict::Solvable)
        return {Game::Plain, tr("The search could not tell whether this can still be done.")};
    if (!m_route)
        return {Game::Warning,
                tr("The piece can’t reach the outline any more. Hint puts it back at the top.")};
    return {Game::Good, tr("It can still be done. These keys lead to the outline:")};
}

} // namespace baibian::falling
