#pragma once

#include "engine/falling/rules.h"
#include "model/core/game_session.h"

namespace baibian::falling {

QString keyOf(const Mode& mode);

/// The shared session, with no more past than the mode can undo. So a save is a snapshot, and
/// doesn't grow with the game.
class FallingSession final : public GameSession<Rules> {
public:
    using GameSession::GameSession;

    /// A game that the computer finishes is not recorded.
    void commit(const Move& move, bool isByComputer);

private:
    Progress progress() const override;
    std::string puzzleText() const override;
    std::optional<Outcome> outcome() const override;
    Position restartPosition() const override;

    bool m_lastMoveIsByComputer = false;
};

} // namespace baibian::falling
