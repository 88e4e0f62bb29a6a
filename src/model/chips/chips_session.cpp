#include "model/chips/chips_session.h"

namespace baibian::chips {

GameEvent::Action ChipsSession::actionOf(const Move& move) const
{
    const ChipState& before = position().state(move.chip);
    const auto next = position().after(move);
    const Fit fit = next ? next->state(move.chip).fit : before.fit;
    if (move.kind == Move::Kind::Turn && (fit != Fit::Placed || before.fit == Fit::Placed))
        return move.pose.mirrored != before.pose.mirrored ? GameEvent::Flip : GameEvent::Turn;
    if (fit == Fit::Placed)
        return GameEvent::Seat;
    return fit == Fit::Misfit ? GameEvent::Refuse : GameEvent::PutDown;
}

} // namespace baibian::chips
