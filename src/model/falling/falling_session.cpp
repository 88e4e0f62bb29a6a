#include "model/falling/falling_session.h"

namespace baibian::falling {

QString keyOf(const Mode& mode)
{
    return QString::fromStdString(std::string(mode.name));
}

void FallingSession::commit(const Move& move, bool isByComputer)
{
    m_lastMoveIsByComputer = isByComputer;
    if (isByComputer)
        markAnswerSeen();
    dropOldSteps(position().mode->undoDepth);
    const int heightBefore = position().well().height();
    const auto next = position().after(move);
    play(move, next && next->lastClear.rows > 0 ? GameEvent::Clear : GameEvent::Lock);
    constexpr int dangerousHeight = visibleRows - 4;
    if (phase() == Playing && heightBefore < dangerousHeight
        && position().well().height() >= dangerousHeight)
        report(GameEvent::Warn);
}

int FallingSession::moves() const
{
    return phase() == Loading
               ? 0
               : static_cast<int>(std::min<std::int64_t>(position().stats.pieces, INT_MAX));
}

std::optional<Outcome> FallingSession::outcome() const
{
    if (m_lastMoveIsByComputer)
        return std::nullopt;
    const GameStats& stats = position().stats;
    return Outcome{position().hasReachedGoal() ? Outcome::Ending::Won : Outcome::Ending::Lost,
                   {{"score", stats.score}, {"rows", stats.rows}, {"level", position().level()}}};
}

Position FallingSession::restartPosition() const
{
    // A pasted game's starting stack is available only while no move has been dropped from the
    // history.
    if (info().droppedSteps == 0 && std::ssize(history().steps()) <= position().mode->undoDepth)
        return start();
    return {*position().mode, position().seed, position().startLevel};
}

} // namespace baibian::falling
