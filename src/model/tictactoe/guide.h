#pragma once

#include "model/core/narrator.h"
#include "model/tictactoe/match_session.h"

namespace baibian::tictactoe {

/// Puts the solver's advice into words and marks on the cells. It states only what was proved, and
/// calls a guess a guess.
class Guide : public Narrator {
    Q_OBJECT

public:
    Guide(MatchSession& session, Game& voice);

    bool pointsAt(int cell) const { return m_hint == cell; }
    std::optional<Value> valueOf(int cell) const;
    bool warnsOf(int cell) const;

signals:
    void changed();

private:
    void followPosition();
    void takeAdvice(Session::Request request);
    Remark hintRemark(int cell) const;
    Remark coachRemark() const;
    std::optional<Remark> warning() const;

    MatchSession& m_session;
    std::optional<int> m_hint;
    std::optional<Insight> m_shown; // While the coach is on.
};

} // namespace baibian::tictactoe
