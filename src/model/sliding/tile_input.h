#pragma once

#include "model/sliding/sliding_session.h"

#include <QPointF>

namespace baibian::sliding {

/// Turns clicks, drags, keys and hovering into sliding moves. Each takes effect at once, even if
/// the animation lags. Points are in cells from the board's top left corner.
class TileInput : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    explicit TileInput(SlidingSession& session) : m_session(session) {}

    bool holds(int cell) const;
    /// Returns how far the held tiles have been dragged, in cells.
    QPointF dragOffset() const;

    Q_INVOKABLE void grab(QPointF point);
    Q_INVOKABLE void dragTo(QPointF point);
    /// Slides the held tiles, unless they were dragged back or away from the blank.
    Q_INVOKABLE void release();
    /// Releases the held tiles without moving them, and returns false if none are held.
    Q_INVOKABLE bool cancelDrag();

    /// Slides a tile into the blank in this direction.
    void push(Direction direction);
    /// Slides the tile in every cell that the pointer passed, so that a fast movement skips none.
    Q_INVOKABLE void sweep(QPointF from, QPointF to);

signals:
    void changed();

private:
    bool canMove() const;
    /// Returns the cell at the point, or -1 outside the board.
    int cellAt(QPointF point) const;
    void slideAt(QPointF point);

    SlidingSession& m_session;
    Line m_heldMoves;
    QPointF m_grabbedAt;
    qreal m_travel = 0;
    qreal m_farthest = 0;
};

/// Returns the offset of one cell in this direction.
QPointF stepOf(Direction direction);

} // namespace baibian::sliding
