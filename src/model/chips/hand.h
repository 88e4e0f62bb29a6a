#pragma once

#include "model/chips/chips_session.h"

#include <QRectF>

namespace baibian::chips {

/// The chip that the player has selected or is carrying. Gestures and keys end here, and each one
/// that changes the table becomes one move. Points are in board units.
class Hand : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY changed FINAL)
    Q_PROPERTY(Grip grip READ grip NOTIFY changed FINAL)
    Q_PROPERTY(QRectF view READ view WRITE setView NOTIFY viewChanged FINAL)

public:
    enum Grip { Empty, Pointer, Keys };
    Q_ENUM(Grip)

    explicit Hand(ChipsSession& session);

    /// -1 for none.
    int selected() const { return m_selected; }
    void select(int chip);
    Grip grip() const { return m_grip; }
    bool holds(int chip) const { return m_grip != Empty && chip == m_selected; }
    /// What the window shows of the table. No chip is carried or shown outside it.
    QRectF view() const { return m_view; }
    void setView(const QRectF& view);
    void setQuarterTurns(bool quarterTurns) { m_quarterTurns = quarterTurns; }

    Pose shownPose(int chip) const;
    /// Where the carried chip would snap to.
    std::optional<Pose> landing() const;

    Q_INVOKABLE void grab(int chip, QPointF point);
    Q_INVOKABLE void dragTo(QPointF point);
    Q_INVOKABLE void drop();
    /// Lets go of the carried chip as if it had never been picked up.
    Q_INVOKABLE void putBack();

    /// Picks the selected chip up, over the board, for the keys to carry.
    Q_INVOKABLE void pickUp();
    Q_INVOKABLE void nudge(int columns, int rows, bool finely = false);
    Q_INVOKABLE void sendHome();

    /// 1 is clockwise and -1 is back.
    /// `coarsely` is 45° where the figure needs finer steps.
    Q_INVOKABLE void turn(int direction, bool coarsely = false);
    Q_INVOKABLE void flip();

signals:
    void changed();
    void viewChanged();

private:
    const Position& position() const { return m_session.position(); }
    const Chip& chip() const { return position().puzzle().chip(m_selected); }
    const Fitting& fitting() const { return Fitting::of(position().puzzle()); }
    Box viewBox() const;
    void carry(Grip grip);
    Pose restingPose() const;
    void reorient(const Pose& pose);
    void letGo();

    ChipsSession& m_session;
    QRectF m_view;
    bool m_quarterTurns = false;

    int m_selected = -1;
    Grip m_grip = Empty;
    Pose m_carried; // Before it is kept in view or on the grid, so that turning can't walk it away.
    Pose m_pickedUpAs;
    Point m_fromPointer;
};

} // namespace baibian::chips
