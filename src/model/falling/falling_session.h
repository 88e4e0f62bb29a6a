#pragma once

#include "engine/falling/rules.h"
#include "model/core/game_session.h"

namespace baibian::falling {

QString keyOf(const Mode& mode);

/// The session of Falling Blocks. It keeps only as many moves as the mode can undo, so that a save
/// does not grow with the game.
class FallingSession final : public GameSession<Rules> {
public:
    /// Restarted and pasted games are recorded apart, because their pieces were known in advance.
    static constexpr auto replaySuffix = "-replay";

    explicit FallingSession(const AppServices& services)
        : GameSession(services, {.restartSuffix = replaySuffix})
    {
    }

    /// Plays the move of a piece that has locked. A game that the computer finishes is not
    /// recorded.
    void commit(const Move& move, bool isByComputer);
    bool isReplay() const { return recordKey() != saveKey(); }
    int moves() const override;

private:
    bool allowsUndo() const override { return position().mode->undoDepth > 0; }
    std::optional<Outcome> outcome() const override;
    Position restartPosition() const override;
    Position positionToShare() const override
    {
        return position().isFinished() ? restartPosition() : position();
    }
    bool isWorthKeepingUnplayed() const override { return hasBegun() || isReplay(); }
    std::string puzzleIdOf(const Position& start) const override
    {
        return std::string(start.mode->name) + std::to_string(start.seed);
    }

    bool m_lastMoveIsByComputer = false;
};

} // namespace baibian::falling
