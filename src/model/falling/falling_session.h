#pragma once

#include "engine/falling/rules.h"
#include "model/core/game_session.h"

namespace baibian::falling {

QString keyOf(const Mode& mode);
/// Restarted and pasted games have pieces that were known before, so they are recorded apart.
QString replayKeyOf(const Mode& mode);

/// The shared session, with no more past than the mode can undo. So a save is a snapshot, and
/// doesn't grow with the game.
class FallingSession final : public GameSession<Rules> {
public:
    using GameSession::GameSession;

    /// A game that the computer finishes is not recorded.
    void commit(const Move& move, bool isByComputer);
    bool isReplay() const { return recordKey() != key(); }

private:
    Progress progress() const override;
    std::string puzzleText() const override;
    std::optional<Outcome> outcome() const override;
    Position restartPosition() const override;
    bool isWorthKeepingUnplayed() const override { return hasBegun() || isReplay(); }
    bool isSamePuzzle(const Position& otherStart) const override
    {
        return otherStart.seed == position().seed;
    }

    bool m_lastMoveIsByComputer = false;
};

} // namespace baibian::falling
