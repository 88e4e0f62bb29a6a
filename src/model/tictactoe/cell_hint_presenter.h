#pragma once

#include "model/core/hint_presenter.h"
#include "model/tictactoe/match_session.h"

namespace baibian::tictactoe {

/// Turns the solver's advice into a sentence and into marks on the cells. It tells proved results
/// from guesses.
class CellHintPresenter : public HintPresenter {
    Q_OBJECT

public:
    CellHintPresenter(MatchSession& session, Game& voice);

    bool pointsAt(int cell) const { return m_hint == cell; }
    std::optional<GameValue> valueOf(int cell) const;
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
    // This is the analysis shown on the cells, and is empty unless the coach is on.
    std::optional<PositionAnalysis> m_shown;
};

} // namespace baibian::tictactoe
