#pragma once

#include "model/inarow/match_session.h"

namespace baibian::inarow {

/// Makes the computer's moves in the background, whenever it is the computer's turn.
class ComputerPlayer : public QObject {
public:
    /// Returns the moves of one turn. It runs on the player's thread, one call at a time.
    using Search = std::function<std::vector<int>(const std::stop_token&)>;

    /// `prepareSearch` is called whenever a turn is due.
    ComputerPlayer(MatchSession& session, std::function<Search()> prepareSearch);

    void handleEvent(const GameEvent& event);
    bool isThinking() const { return m_isThinking; }

private:
    /// Drops the current search, and starts a new one if it is the computer's turn.
    void restart();
    bool isDue() const
    {
        return m_session.phase() == Session::Playing && !m_session.isCovered()
               && m_session.isComputersTurn();
    }
    void moveIfReady();

    MatchSession& m_session;
    std::function<Search()> m_prepareSearch;
    bool m_isThinking = false;
    std::vector<int> m_moves;
    // Without this delay, a quick reply would appear together with the player's move.
    QTimer m_minimumDelay;
    LatestJobRunner m_job;
};

} // namespace baibian::inarow
