#pragma once

#include "model/core/hint_presenter.h"
#include "model/inarow/match_session.h"
#include "paint/gomoku/diagram.h"

namespace baibian::gomoku {

/// Turns the solver's advice into a sentence and into markers on the board. It tells proved results
/// from guesses.
class PointHintPresenter : public HintPresenter {
    Q_OBJECT

public:
    PointHintPresenter(MatchSession& session, Game& game)
        : HintPresenter(session, game), m_session(session)
    {
    }

    void addMarkersTo(Diagram& diagram) const;

private:
    void followPosition(const GameEvent& event) override;
    void takeAdvice(HelpRequest request) override;
    Remark hintRemark(int cell) const;
    Remark coachRemark() const;

    MatchSession& m_session;
    std::optional<int> m_hint;
};

} // namespace baibian::gomoku
