#pragma once

#include "engine/tictactoe/move_chooser.h"
#include "model/tictactoe/match_session.h"

namespace baibian::tictactoe {

/// Makes the computer's moves in the background, whenever it is the computer's turn.
class ComputerPlayer : public QObject {
public:
    explicit ComputerPlayer(MatchSession& session);

    void handleEvent(const GameEvent& event);
    /// Drops the current search, and starts a new one if it is the computer's turn.
    bool isThinking() const { return m_isThinking; }

private:
    void restart();
    bool isDue() const
    {
        return m_session.phase() == Session::Playing && !m_session.isCovered()
               && m_session.isComputersTurn();
    }
    void moveIfReady();

    MatchSession& m_session;
    bool m_isThinking = false;
    std::optional<int> m_choice;
    QTimer
        m_minimumDelay; // Without it, a quick reply would appear together with the player's mark.
    MoveChooser m_chooser; // Only m_job uses this, so it is declared before m_job.
    LatestJobRunner m_job;
};

} // namespace baibian::tictactoe
