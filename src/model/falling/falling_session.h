#pragma once

#include "engine/falling/rules.h"
#include "model/core/game_session.h"

namespace baibian::falling {

QString keyOf(const Mode& mode);
/// Returns the records key for restarted and pasted games, which are kept apart because their
/// pieces were known.
QString replayKeyOf(const Mode& mode);

/// The session of Falling Blocks. It keeps only as many moves as the mode can undo, so that a save
/// does not grow with the game.
class FallingSession final : public GameSession<Rules> {
public:
    using GameSession::GameSession;

    /// Plays the move of a piece that has locked. A game that the computer finishes is not
    /// recorded.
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
