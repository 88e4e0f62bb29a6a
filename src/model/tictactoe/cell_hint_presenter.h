#pragma once

#include "model/core/hint_presenter.h"
#include "model/inarow/match_session.h"

namespace baibian::tictactoe {

using namespace inarow;

/// Turns the solver's advice into a sentence and into marks on the cells. It tells proved results
/// from guesses.
class CellHintPresenter : public HintPresenter {
    Q_OBJECT

public:
    CellHintPresenter(MatchSession& session, Game& game)
        : HintPresenter(session, game), m_session(session)
    {
    }

    bool highlightsCell(int cell) const { return m_hint == cell; }
    std::optional<GameValue> valueOf(int cell) const;
    bool warnsOf(int cell) const;

private:
    void followPosition(const GameEvent& event) override;
    void takeAdvice(HelpRequest request) override;
    /// Returns what the coach has proved about the cells, or null if it has nothing to show.
    const PositionAnalysis* shownAnalysis() const;
    Remark hintRemark(int cell) const;
    Remark coachRemark() const;
    std::optional<Remark> warning() const;

    MatchSession& m_session;
    std::optional<int> m_hint;
};

} // namespace baibian::tictactoe
