#include "engine/falling/input_controller.h"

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

InputController::InputController(const Position& position,
                                 const std::optional<ActivePiece>& activePiece)
    : m_position(position), m_activePiece(activePiece.value_or(ActivePiece::begin(position)))
{
}

void InputController::press(Control control)
{
    if (m_position.isFinished() || !hasControl(m_position.rules(), control) || isDown(control))
        return;
    m_isDown[static_cast<std::size_t>(control)] = true;
    act(control);
    commitIfLocked();
}

void InputController::release(Control control)
{
    m_isDown[static_cast<std::size_t>(control)] = false;
    // The opposite key takes over again if it is still down.
    if (control == Control::Left && m_direction < 0)
        beginShift(isDown(Control::Right) ? 1 : 0);
    else if (control == Control::Right && m_direction > 0)
        beginShift(isDown(Control::Left) ? -1 : 0);
}

void InputController::releaseAll()
{
    m_isDown = {};
    m_direction = 0;
}

void InputController::tick()
{
    if (m_clearing && ++m_clearing->ticksDone == ClearAnimation::ticks)
        m_clearing.reset();
    if (m_position.isFinished())
        return;

    repeatShift();
    if (isDown(Control::SoftDrop)) {
        const int factor = m_handling.softDropFactor;
        m_activePiece.wait(m_position, tickTime,
                           factor == KeyRepeatTiming::instant ? Time(0)
                                                              : m_position.rowTime() / factor);
    } else if (!m_clearing) {
        m_activePiece.wait(m_position, tickTime);
    }
    commitIfLocked();
}

bool InputController::isIdle() const
{
    const bool isStill = !m_position.mode->hasGravity && m_isDown == decltype(m_isDown){};
    return !m_clearing && (isStill || m_position.isFinished());
}

void InputController::act(Control control)
{
    switch (control) {
    case Control::Left:
    case Control::Right:
        beginShift(control == Control::Left ? -1 : 1);
        m_activePiece.shift(m_position, m_direction);
        break;
    case Control::SoftDrop:
        m_activePiece.softDrop(m_position);
        break;
    case Control::HardDrop:
        m_activePiece.hardDrop(m_position);
        break;
    case Control::Turn:
    case Control::TurnBack:
        m_activePiece.turn(m_position, control == Control::Turn ? Turn::Clockwise : Turn::Back);
        break;
    case Control::Hold:
        if (!m_activePiece.move.usedHold) {
            const int rowsEarned = m_activePiece.move.softRows;
            m_activePiece = ActivePiece::begin(m_position, true);
            m_activePiece.move.softRows = rowsEarned;
        }
        break;
    }
}

void InputController::beginShift(int direction)
{
    m_direction = direction;
    m_ticksToShift = m_handling.delayMs;
}

void InputController::repeatShift()
{
    if (m_direction == 0 || m_handling.repeatMs == KeyRepeatTiming::off || --m_ticksToShift > 0)
        return;
    m_ticksToShift = m_handling.repeatMs;
    for (bool goesOn = true; goesOn;)
        goesOn = m_activePiece.shift(m_position, m_direction)
                 && m_handling.repeatMs == KeyRepeatTiming::instant;
}

void InputController::commitIfLocked()
{
    if (!m_activePiece.isLocked(m_position))
        return;
    const auto next = m_position.after(m_activePiece.move);
    if (!next)
        return;
    m_clearing.reset();
    if (next->lastClear.rows > 0)
        m_clearing = {m_position.stack.beforeClearing(m_activePiece.piece())};
    m_moves.push_back(m_activePiece.move);
    m_position = *next;
    m_activePiece = ActivePiece::begin(m_position);
}

} // namespace baibian::falling
