#pragma once

#include "model/core/narrator.h"
#include "model/sliding/sliding_session.h"

namespace baibian::sliding {

/// Puts the solver's advice into words and an arrow. It says "shortest" only of what was proved.
class Guide : public Narrator {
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
    void takeAdvice(Session::Request request);
    void reviewGame();
    QString distance() const;

    SlidingSession& m_session;
    std::optional<Direction> m_hintedMove;
    std::optional<int> m_shortestPossible;
    bool m_answerIsShortest = false;
};

} // namespace baibian::sliding
