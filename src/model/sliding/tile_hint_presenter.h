#pragma once

#include "model/core/hint_presenter.h"
#include "model/sliding/sliding_session.h"

namespace baibian::sliding {

/// Turns the solver's advice into a sentence and an arrow on a tile. It says "shortest" only when
/// that is proved.
class TileHintPresenter : public HintPresenter {
    Q_OBJECT

public:
    TileHintPresenter(SlidingSession& session, Game& game)
        : HintPresenter(session, game), m_session(session)
    {
    }

    std::optional<Direction> hintedMove() const { return m_hintedMove; }
    /// Returns the fewest moves in which the finished board could have been solved, once that is
    /// known.
    std::optional<int> shortestPossible() const { return m_shortestPossible; }

private:
    void followPosition(const GameEvent& event) override;
    void takeAdvice(HelpRequest request) override;
    void reviewGame();
    Remark hintRemark(Direction move) const;
    Remark answerRemark() const;
    QString distance() const;

    SlidingSession& m_session;
    std::optional<Direction> m_hintedMove;
    std::optional<int> m_shortestPossible;
    bool m_answerIsShortest = false;
};

} // namespace baibian::sliding
