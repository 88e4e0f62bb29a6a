#pragma once

#include "model/chips/chip_input.h"
#include "model/chips/tangram_style_controller.h"
#include "model/core/hint_presenter.h"
#include "paint/chips/chip_painter.h"

namespace baibian::chips {

/// Turns the solver's advice into a sentence, and into marks on the chips and the board.
///
/// A hint has three steps. Where the board can be filled, they are a nudge, the place, and placing
/// the chip. At a dead end they are the obstacle, the chips to lift, and lifting them. A hint stays
/// up while the player turns and moves the chip that it names. It goes away when it has been
/// followed, or when other placed chips change.
class ChipHintPresenter : public baibian::HintPresenter {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QVariant litArea READ litVariant NOTIFY marksChanged FINAL)
    Q_PROPERTY(QVariant shadedArea READ shadedVariant NOTIFY marksChanged FINAL)
    Q_PROPERTY(bool hasWrongPlaces READ hasWrongPlaces NOTIFY marksChanged FINAL)

public:
    static constexpr int stepCount = 3;
    /// The last step is carried out at once, so it is never the one that is showing.
    enum Step { NoHint, Nudge, Place };
    /// What the hinted chip still needs, when it lies on its place without fitting.
    enum class Correction { None, Flip, TurnLeft, TurnRight, Slide };

    ChipHintPresenter(ChipsSession& session, ChipInput& input,
                      const TangramStyleController& styleModel, Game& game);

    /// Shows a hint's next step.
    void hint();
    Step step() const { return m_step; }

    bool highlightsChip(int chip) const;
    bool asksToLift(int chip) const;
    /// Whether the obstacle that is showing is that this chip fits nowhere.
    bool showsNoRoomFor(int chip) const;
    Correction correctionOf(int chip) const;
    /// Turns or flips the selected chip as its mark asks. It returns false if it has no such mark.
    Q_INVOKABLE bool correctSelected();
    /// Returns where the chip should go, if the hint is already showing that.
    std::optional<Pose> targetOf(int chip) const;
    /// Returns the wrong place of this chip that the player is pointing at.
    std::optional<Pose> wrongPlaceOf(int chip) const;

    /// Returns the cells that the reason for a forced step is about.
    QPainterPath litArea() const;
    /// Returns what cannot be filled, now or after the wrong place that is being pointed at.
    QPainterPath shadedArea() const;
    bool hasWrongPlaces() const { return m_hint.reason && !m_hint.reason->wrongPlaces.empty(); }
    /// Shows what the nearest wrong place under this point would spoil.
    Q_INVOKABLE void showWrongPlaceAt(QPointF point);
    Q_INVOKABLE void stopPointing() { showWrongPlace(wrongPlaceUnderChip()); }

signals:
    void marksChanged();

private:
    QVariant litVariant() const { return QVariant::fromValue(litArea()); }
    QVariant shadedVariant() const { return QVariant::fromValue(shadedArea()); }
    const Position& position() const { return m_session.position(); }
    const Puzzle& puzzle() const { return position().puzzle(); }
    /// Whether the placed chips are the same as when the hint was given, ignoring those for which
    /// `mayDiffer` is true.
    bool placedChipsAreUnchanged(const std::function<bool(int)>& mayDiffer = [](int) {
        return false;
    }) const;
    bool hintStillHolds() const;
    const DeadEndReason* shownObstacle() const;
    void clearHint();
    void showAdviceAsHint();
    void carryOutHint();
    /// Returns the wrong place on which a chip is about to land, or the hinted chip lies.
    const RefutedPlacement* wrongPlaceUnderChip() const;
    void showWrongPlace(const RefutedPlacement* wrongPlace);
    void followPosition(const GameEvent& event) override;
    void takeAdvice(HelpRequest request) override;
    Remark afterRestart() const override
    {
        return {Game::Plain, tr("A fresh start. Undo brings your chips back.")};
    }
    void sayHint()
    {
        say([this] { return hintRemark(); });
    }
    Remark hintRemark() const;

    ChipsSession& m_session;
    ChipInput& m_input;
    const TangramStyleController& m_styleModel;

    ChipHint m_hint;
    Step m_step = NoHint;
    // This counts Hint presses, so that a second press works even before the solver has answered
    // the first.
    int m_pendingHintPresses = 0;
    bool m_wasAtDeadEnd = false;
    PlacedChips m_placedAtHint;
    const RefutedPlacement* m_wrongPlace = nullptr; // This points into m_hint.
};

} // namespace baibian::chips
