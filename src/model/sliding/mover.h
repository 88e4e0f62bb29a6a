#pragma once

#include "model/sliding/sliding_session.h"

#include <QPointF>

namespace baibian::sliding {

/// Turns clicks, drags, keys and hovering into moves. Each acts on the position at once, however
/// far behind the animation is. Points are in cells from the board's top left corner.
class Mover : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")

public:
    explicit Mover(SlidingSession& session);

    bool holds(int cell) const;
    /// How far the held tiles have been dragged.
    QPointF pull() const;

    Q_INVOKABLE void grab(QPointF point);
    Q_INVOKABLE void dragTo(QPointF point);
    /// Slides the held tiles, unless they were dragged back or away from the blank.
    Q_INVOKABLE void release();
    Q_INVOKABLE void letGo();

    /// Moves a tile that way, one of the two being 0.
    Q_INVOKABLE void push(int right, int down);
    /// Slides at every cell on the pointer's way, so that a fast hand skips none.
    Q_INVOKABLE void sweep(QPointF from, QPointF to);

signals:
    void changed();

private:
    bool canMove() const;
    /// -1 outside the board.
    int cellAt(QPointF point) const;
    void slideAt(QPointF point);

    SlidingSession& m_session;
    Line m_run;
    QPointF m_grabbedAt;
    qreal m_travel = 0;
    qreal m_farthest = 0;
};

/// One cell that way.
QPointF stepOf(Direction direction);

} // namespace baibian::sliding
