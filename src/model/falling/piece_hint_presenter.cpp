#include "model/falling/piece_hint_presenter.h"

#include "engine/falling/reachable_placements.h"

namespace baibian::falling {

PieceHintPresenter::PieceHintPresenter(FallingSession& session, const GameLoop& loop)
    : m_session(session), m_loop(loop)
{
    connect(&loop, &GameLoop::moved, this, &PieceHintPresenter::aim);
    connect(&loop, &GameLoop::stageChanged, this, &PieceHintPresenter::aim);
}

void PieceHintPresenter::handleEvent(const GameEvent& event)
{
    if (event.changesPosition()) {
        m_wasAsked = false;
        m_target.reset();
        emit changed();
    }
    m_wasAsked =
        m_wasAsked || (event.kind == GameEvent::Advised && event.request == HelpRequest::Hint);
    aim();
}

void PieceHintPresenter::aim()
{
    // A practised player manages one key in this time.
    constexpr std::chrono::milliseconds keyTime{100};

    const InputController& controller = m_loop.controller();
    const ActivePiece& activePiece = controller.activePiece();
    std::vector<Piece> ranking;
    if ((m_wasAsked || m_session.isCoaching()) && !m_loop.isWatching())
        ranking = m_session.advice().detail.of(activePiece.move);

    std::optional<Piece> target;
    if (!ranking.empty()) {
        // The outline stays where it is for as long as the piece can still get there.
        if (m_target && m_target->kind == activePiece.piece().kind)
            ranking.insert(ranking.begin(), *m_target);
        if (const auto route = firstReachableOf(
                ranking, reachablePlacements(controller.position(), activePiece, keyTime)))
            target = route->place;
    }
    if (target)
        m_session.markAssisted();
    if (std::exchange(m_target, target) != target)
        emit changed();
}

} // namespace baibian::falling
