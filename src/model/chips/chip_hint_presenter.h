#pragma once

#include "model/chips/chips_session.h"
#include "model/core/hint_presenter.h"

namespace baibian::chips {

/// Turns the solver's advice into a sentence and into marks on the chips.
///
/// A hint stays up while the player turns and moves the chip that it names. It goes away when it
/// has been followed, or when other placed chips change.
class ChipHintPresenter : public HintPresenter {
    Q_OBJECT

public:
    ChipHintPresenter(ChipsSession& session, Game& game);

    /// Names the next chip to place. Called a second time, it shows where that chip goes.
    void hint();

    bool pointsAt(int chip) const { return m_next && m_next->chip == chip; }
    bool asksToLift(int chip) const;
    /// Returns where the chip should go, if the hint is already showing that.
    std::optional<Pose> targetOf(int chip) const;

private:
    const Position& position() const { return m_session.position(); }
    /// Whether the placed chips are the same as when the hint was given, ignoring those for which
    /// `mayDiffer` is true.
    bool placedChipsAreUnchanged(const std::function<bool(int)>& mayDiffer = [](int) {
        return false;
    }) const;
    bool hasHint() const { return m_next || !m_lift.empty(); }
    bool hintStillHolds() const;
    void clearHint();
    void followPosition(const GameEvent& event) override;
    void takeAdvice(HelpRequest request) override;
    Remark afterRestart() const override
    {
        return {Game::Plain, tr("A fresh start. Undo brings your chips back.")};
    }
    void takeHint();
    void sayHint()
    {
        say([this] { return hintRemark(); });
    }
    Remark hintRemark() const;
    Remark coachRemark() const;
    Remark whyThereIsNoLine() const;
    QString misfitRemark() const;

    ChipsSession& m_session;

    std::optional<Move> m_next;
    // This counts Hint presses, so that a second press works even before the solver has answered
    // the first.
    int m_hintsAwaited = 0;
    bool m_showsWhere = false;
    std::vector<int> m_lift;
    PlacedChips m_placedAtHint;
};

} // namespace baibian::chips
