#include "model/sliding/tile_input.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace baibian::sliding {

bool TileInput::holds(int cell) const
{
    if (m_heldMoves.empty())
        return false;
    const Line run = m_session.position().runFrom(cell);
    return !run.empty() && run.front() == m_heldMoves.front() && run.size() <= m_heldMoves.size();
}

QPointF TileInput::dragOffset() const
{
    return m_heldMoves.empty() ? QPointF()
                               : stepOf(m_heldMoves.front()) * std::clamp(m_travel, 0.0, 1.0);
}

void TileInput::grab(QPointF point)
{
    cancelDrag();
    m_heldMoves = canMove() ? m_session.position().runFrom(cellAt(point)) : Line();
    if (m_heldMoves.empty())
        return;
    m_grabbedAt = point;
    m_travel = m_farthest = 0;
    m_session.takeOver();
    emit changed();
}

void TileInput::dragTo(QPointF point)
{
    if (m_heldMoves.empty())
        return;
    m_travel = QPointF::dotProduct(point - m_grabbedAt, stepOf(m_heldMoves.front()));
    m_farthest = std::max(m_farthest, m_travel);
    emit changed();
}

void TileInput::release()
{
    // A quick click moves the pointer a little, so only a clear drag back or away cancels the move.
    const bool wasTakenBack = m_farthest > 0.4 && m_travel < 0.25;
    const bool wentTheOtherWay = m_travel < -0.6;
    if (canMove() && !wasTakenBack && !wentTheOtherWay)
        m_session.play(Line(m_heldMoves));
    cancelDrag();
}

bool TileInput::cancelDrag()
{
    if (std::exchange(m_heldMoves, {}).empty())
        return false;
    emit changed();
    return true;
}

void TileInput::push(Direction direction)
{
    if (canMove())
        m_session.play(direction);
}

void TileInput::sweep(QPointF from, QPointF to)
{
    // Hovering is ignored in an inactive window, whose clock is stopped.
    if (!m_session.isInView() || m_session.phase() != Session::Playing)
        return;
    constexpr qreal samplesPerCell = 8;
    const QLineF way(from, to);
    const int samples =
        static_cast<int>(std::ceil(std::min(way.length(), qreal{maxCells}) * samplesPerCell));
    QPointF last = from;
    for (int sample = 1; sample <= samples; ++sample) {
        // The horizontal step comes first, so that a diagonal movement passes through a
        // neighbouring cell.
        const QPointF next = way.pointAt(1.0 * sample / samples);
        slideAt({next.x(), last.y()});
        slideAt(next);
        last = next;
    }
}

bool TileInput::canMove() const
{
    return m_session.isUnderWay() && !m_session.isCovered();
}

int TileInput::cellAt(QPointF point) const
{
    const Size size = m_session.position().size();
    if (point.x() < 0 || point.y() < 0 || point.x() >= size.width || point.y() >= size.height)
        return -1;
    return static_cast<int>(point.y()) * size.width + static_cast<int>(point.x());
}

void TileInput::slideAt(QPointF point)
{
    m_session.play(m_session.position().runFrom(cellAt(point)));
}

QPointF stepOf(Direction direction)
{
    constexpr std::array<QPointF, directions.size()> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    return steps.at(static_cast<std::size_t>(direction));
}

} // namespace baibian::sliding
