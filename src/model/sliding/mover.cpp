#include "model/sliding/mover.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace baibian::sliding {

Mover::Mover(SlidingSession& session) : m_session(session)
{
    for (const auto signal : {&Session::closing, &Session::positionChanged, &Session::carryUndone})
        connect(&session, signal, this, &Mover::letGo);
}

bool Mover::holds(int cell) const
{
    if (m_run.empty())
        return false;
    const Line run = m_session.position().runFrom(cell);
    return !run.empty() && run.front() == m_run.front() && run.size() <= m_run.size();
}

QPointF Mover::pull() const
{
    return m_run.empty() ? QPointF() : stepOf(m_run.front()) * std::clamp(m_travel, 0.0, 1.0);
}

void Mover::grab(QPointF point)
{
    letGo();
    m_run = canMove() ? m_session.position().runFrom(cellAt(point)) : Line();
    if (m_run.empty())
        return;
    m_grabbedAt = point;
    m_travel = m_farthest = 0;
    m_session.takeOver();
    m_session.setCarrying(true);
    emit changed();
}

void Mover::dragTo(QPointF point)
{
    if (m_run.empty())
        return;
    m_travel = QPointF::dotProduct(point - m_grabbedAt, stepOf(m_run.front()));
    m_farthest = std::max(m_farthest, m_travel);
    emit changed();
}

void Mover::release()
{
    // A hurried click wanders a little, so only a clear change of mind counts as one.
    const bool wasTakenBack = m_farthest > 0.4 && m_travel < 0.25;
    const bool wentTheOtherWay = m_travel < -0.6;
    if (canMove() && !wasTakenBack && !wentTheOtherWay)
        m_session.play(Line(m_run));
    letGo();
}

void Mover::letGo()
{
    m_session.setCarrying(false);
    if (!std::exchange(m_run, {}).empty())
        emit changed();
}

void Mover::push(int right, int down)
{
    for (const Direction direction : directions) {
        if (canMove() && stepOf(direction) == QPointF(right, down))
            m_session.play(direction);
    }
}

void Mover::sweep(QPointF from, QPointF to)
{
    // An inactive window still hears of the pointer, while its clock stands still.
    if (!m_session.isInView() || m_session.phase() != Session::Playing)
        return;
    constexpr qreal samplesPerCell = 8;
    const QLineF way(from, to);
    const int samples =
        static_cast<int>(std::ceil(std::min(way.length(), qreal{maxCells}) * samplesPerCell));
    QPointF last = from;
    for (int sample = 1; sample <= samples; ++sample) {
        // Sideways first, so that a way through a corner goes round it.
        const QPointF next = way.pointAt(1.0 * sample / samples);
        slideAt({next.x(), last.y()});
        slideAt(next);
        last = next;
    }
}

bool Mover::canMove() const
{
    return m_session.isUnderWay() && !m_session.isCovered();
}

int Mover::cellAt(QPointF point) const
{
    const Size size = m_session.position().size();
    if (point.x() < 0 || point.y() < 0 || point.x() >= size.width || point.y() >= size.height)
        return -1;
    return static_cast<int>(point.y()) * size.width + static_cast<int>(point.x());
}

void Mover::slideAt(QPointF point)
{
    m_session.play(m_session.position().runFrom(cellAt(point)));
}

QPointF stepOf(Direction direction)
{
    constexpr std::array<QPointF, directions.size()> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    return steps.at(static_cast<std::size_t>(direction));
}

} // namespace baibian::sliding
