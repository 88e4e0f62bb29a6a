#include "engine/falling/controller.h"

namespace baibian::falling {

bool hasControl(const RuleSet& rules, Control control)
{
    return (control != Control::HardDrop || rules.hasHardDrop)
           && (control != Control::TurnBack || rules.turnsBothWays)
           && (control != Control::Hold || rules.hasHold);
}

int ticksFor(std::chrono::milliseconds elapsed)
{
    using namespace std::chrono_literals;
    return static_cast<int>((elapsed > 200ms ? 16ms : elapsed) / tickTime);
}

Controller::Controller(const Position& position, const std::optional<Flight>& flight)
    : m_position(position), m_flight(flight.value_or(Flight::begin(position)))
{
}

void Controller::press(Control control)
{
    if (m_position.isFinished() || !hasControl(m_position.rules(), control) || isDown(control))
        return;
    m_isDown[static_cast<std::size_t>(control)] = true;
    act(control);
    commitIfLocked();
}

void Controller::release(Control control)
{
    m_isDown[static_cast<std::size_t>(control)] = false;
    // The opposite key takes over again if it is still down.
    if (control == Control::Left && m_direction < 0)
        beginShift(isDown(Control::Right) ? 1 : 0);
    else if (control == Control::Right && m_direction > 0)
        beginShift(isDown(Control::Left) ? -1 : 0);
}

void Controller::releaseAll()
{
    m_isDown = {};
    m_direction = 0;
}

void Controller::tick()
{
    if (m_clearing && ++m_clearing->ticksDone == Clearing::ticks)
        m_clearing.reset();
    if (m_position.isFinished())
        return;

    repeatShift();
    if (isDown(Control::SoftDrop)) {
        const int factor = m_handling.softDropFactor;
        m_flight.wait(m_position, tickTime,
                      factor == Handling::instant ? Time(0) : m_position.rowTime() / factor);
    } else if (!m_clearing) {
        m_flight.wait(m_position, tickTime);
    }
    commitIfLocked();
}

bool Controller::isIdle() const
{
    const bool isStill = !m_position.mode->hasGravity && m_isDown == decltype(m_isDown){};
    return !m_clearing && (isStill || m_position.isFinished());
}

void Controller::act(Control control)
{
    switch (control) {
    case Control::Left:
    case Control::Right:
        beginShift(control == Control::Left ? -1 : 1);
        m_flight.shift(m_position, m_direction);
        break;
    case Control::SoftDrop:
        m_flight.softDrop(m_position);
        break;
    case Control::HardDrop:
        m_flight.hardDrop(m_position);
        break;
    case Control::Turn:
    case Control::TurnBack:
        m_flight.turn(m_position, control == Control::Turn ? Turn::Clockwise : Turn::Back);
        break;
    case Control::Hold:
        if (!m_flight.move.usedHold) {
            const int rowsEarned = m_flight.move.softRows;
            m_flight = Flight::begin(m_position, true);
            m_flight.move.softRows = rowsEarned;
        }
        break;
    }
}

void Controller::beginShift(int direction)
{
    m_direction = direction;
    m_ticksToShift = m_handling.delayMs;
}

void Controller::repeatShift()
{
    if (m_direction == 0 || m_handling.repeatMs == Handling::off || --m_ticksToShift > 0)
        return;
    m_ticksToShift = m_handling.repeatMs;
    for (bool goesOn = true; goesOn;)
        goesOn =
            m_flight.shift(m_position, m_direction) && m_handling.repeatMs == Handling::instant;
}

void Controller::commitIfLocked()
{
    if (!m_flight.isLocked(m_position))
        return;
    const auto next = m_position.after(m_flight.move);
    if (!next)
        return;
    m_clearing.reset();
    if (next->lastClear.rows > 0)
        m_clearing = {m_position.stack.picturedWith(m_flight.piece())};
    m_moves.push_back(m_flight.move);
    m_position = *next;
    m_flight = Flight::begin(m_position);
}

} // namespace baibian::falling
