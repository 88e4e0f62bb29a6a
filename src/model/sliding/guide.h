#pragma once

#include "model/core/game.h"
#include "model/sliding/sliding_session.h"

namespace baibian::sliding {

/// Puts the solver's advice into words and an arrow. It says "shortest" only of what was proved.
class Guide : public QObject {
    Q_OBJECT

public:
    Guide(SlidingSession& session, Game& voice);

    std::optional<Direction> hintedMove() const { return m_hintedMove; }
    /// Of the game just finished, once it is known.
    std::optional<int> shortestPossible() const { return m_shortestPossible; }

signals:
    void changed();

private:
    void followPosition();
    void followSession();
    void takeAdvice(Session::Request request);
    void reviewGame();
    QString distance() const;

    SlidingSession& m_session;
    Game& m_voice;
    std::optional<Direction> m_hintedMove;
    std::optional<int> m_shortestPossible;
    bool m_answerIsShortest = false;
    bool m_isCoachSpeaking = false;
};

} // namespace baibian::sliding
