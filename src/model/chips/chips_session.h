#pragma once

#include "engine/chips/rules.h"
#include "model/core/game_session.h"

namespace baibian::chips {

/// The session of Chips.
class ChipsSession final : public GameSession<Rules> {
public:
    explicit ChipsSession(const AppServices& services)
        : GameSession(services, {.moveAction = GameEvent::Seat})
    {
    }

    /// Plays a move that the player has made with one chip, and reports how the chip came to lie.
    void moveChip(const Move& move) { play(move, actionOf(move)); }

private:
    GameEvent::Action actionOf(const Move& move) const;
};

} // namespace baibian::chips
