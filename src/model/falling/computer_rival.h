#pragma once

#include "engine/falling/versus_bot.h"
#include "files/core/worker_thread.h"

namespace baibian::falling {

/// The computer in the right well of a match. It chooses each move in the background, and then
/// presses its keys in time with the game.
class ComputerRival {
public:
    /// Starts playing at this level, from this position.
    void start(int level, const Position& position)
    {
        m_bot = VersusBot(level);
        m_autopilot = Autopilot(m_bot.pieceTime());
        think(position);
    }

    /// Chooses the move for a new piece.
    void think(const Position& position)
    {
        m_plan = {};
        m_job.start(
            [bot = m_bot, position](const std::stop_token&) { return bot.choose(position); },
            [this](const RankedPlacements& plan) { m_plan = plan; });
    }

    bool hasPlan() const { return !m_plan.isEmpty(); }
    void tick(InputController& controller) { m_autopilot.tick(controller, m_plan); }

private:
    VersusBot m_bot{1};
    Autopilot m_autopilot;
    RankedPlacements m_plan;
    LatestJobRunner m_job;
};

} // namespace baibian::falling
