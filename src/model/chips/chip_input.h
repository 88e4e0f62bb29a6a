#pragma once

#include "model/chips/chips_session.h"

#include <QRectF>

namespace baibian::chips {

/// Tracks the chip that the player has selected or is carrying, and turns mouse and key gestures
/// into moves. Points are in board units.
class ChipInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY changed FINAL)
    Q_PROPERTY(Grip grip READ grip NOTIFY changed FINAL)
    Q_PROPERTY(bool isTurningRing READ isTurningRing NOTIFY changed FINAL)
    Q_PROPERTY(QRectF view READ view WRITE setView NOTIFY viewChanged FINAL)

public:
    enum Grip { Empty, Pointer, Keys };
    Q_ENUM(Grip)

    ChipInput(ChipsSession& session, Settings& settings) : m_session(session), m_settings(settings)
    {
    }

    void handleEvent(const GameEvent& event);

    /// Returns the index of the selected chip, or -1 if there is none.
    int selected() const { return m_selected; }
    void select(int chip);
    Grip grip() const { return m_grip; }
    bool isTurningRing() const { return m_ringTurn.has_value(); }
    bool holds(int chip) const { return m_grip != Empty && chip == m_selected; }
    /// Returns the part of the table that the window shows. No chip is carried or drawn outside it.
    QRectF view() const { return m_view; }
    void setView(const QRectF& view);
    bool hasQuarterTurns() const { return m_settings.value(quarterTurnsSetting).toBool(); }
    void setQuarterTurns(bool on) { m_settings.setValue(quarterTurnsSetting, on); }

    /// Makes every turn a quarter turn whatever the setting is, as some levels do.
    void setQuarterTurnsOnly(bool on) { m_hasQuarterTurnsOnly = on; }
    /// Returns the angle of one turn of an upright chip.
    Angle turnStep() const;
    /// Sets the place that a hint is showing. A click on it takes that chip exactly there.
    void setHintedPlace(const std::optional<PlacedChip>& place) { m_hintedPlace = place; }

    Pose shownPose(int chip) const;
    /// Returns where the selected chip would snap to if it were dropped now, or sent to the
    /// pointer.
    std::optional<Pose> landing() const;

    Q_INVOKABLE void grab(int chip, QPointF point);
    Q_INVOKABLE void dragTo(QPointF point);
    Q_INVOKABLE void drop();
    /// Returns a chip that is being carried or turned to how it lay, and returns false if there is
    /// none.
    Q_INVOKABLE bool putBack();

    /// Notes the point that a click would send the selected chip to, so that its landing shows.
    Q_INVOKABLE void previewMoveTo(QPointF point);
    Q_INVOKABLE void stopPreview();
    /// Sends the selected chip to this point, and returns false if that is not over the board.
    Q_INVOKABLE bool moveSelectedTo(QPointF point);

    /// Picks up the selected chip for moving with the arrow keys, and brings it over the board.
    Q_INVOKABLE void pickUp();
    Q_INVOKABLE void nudge(int columns, int rows, bool finely = false);
    Q_INVOKABLE void sendHome();

    /// Turns the selected chip one step, clockwise for 1 and anticlockwise for -1. With `coarsely`,
    /// the step is 45° even in a tangram with finer steps.
    Q_INVOKABLE void turn(int direction, bool coarsely = false);
    Q_INVOKABLE void flip();
    /// Shows the selected chip turned clockwise by this much, while its ring is being dragged.
    Q_INVOKABLE void turnRingBy(qreal degrees);
    /// Turns the chip by the whole steps that are nearest to the ring's angle, as one move.
    Q_INVOKABLE void releaseRing();

signals:
    void changed();
    void viewChanged();

private:
    static constexpr auto quarterTurnsSetting = "chips/quarterTurns";
    const Position& position() const { return m_session.position(); }
    const Chip& chip() const { return position().puzzle().chip(m_selected); }
    const PlacementRules& rules() const { return PlacementRules::of(position().puzzle()); }
    Box viewBox() const;
    void carry(Grip grip);
    Pose restingPose() const;
    Pose poseForClickAt(Point point) const;
    void reorient(const Pose& pose);

    ChipsSession& m_session;
    Settings& m_settings;
    QRectF m_view;

    int m_selected = -1;
    Grip m_grip = Empty;
    // This is the carried chip's pose before it is aligned or kept in view, so that turning cannot
    // make it drift.
    Pose m_carried;
    Pose m_pickedUpAs;
    Point m_fromPointer;
    bool m_hasQuarterTurnsOnly = false;
    std::optional<Angle> m_ringTurn;
    std::optional<Pose> m_previewedLanding;
    std::optional<PlacedChip> m_hintedPlace;
};

} // namespace baibian::chips
