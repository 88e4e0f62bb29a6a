#include "engine/falling/input_controller.h"

#include <algorithm>

namespace baibian::falling {

bool hasControl(const RuleSet& rules, Control control)
{
    return (control != Control::HardDrop || rules.hasHardDrop)
           && ((control != Control::TurnBack && control != Control::HalfTurn)
               || rules.turnsBothWays)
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
    if (m_position.rules().countsKeys)
        countKey(control);
    act(control);
    commitIfLocked();
}

void InputController::pressHeld(Control control, int heldTicks)
{
    press(control);
    if (control == Control::Left || control == Control::Right)
        m_ticksToShift = std::max(m_handling.delayMs - heldTicks, m_handling.repeatMs);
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
    m_ticksToGravity = std::max(0, m_ticksToGravity - 1);
    if (m_position.isFinished())
        return;

    repeatShift();
    if (isDown(Control::SoftDrop)) {
        const int factor = m_handling.softDropFactor;
        m_activePiece.wait(m_position, tickTime,
                           factor == KeyRepeatTiming::instant ? Time(0)
                                                              : m_position.rowTime() / factor);
    } else if (!isPausingAfterClear()) {
        m_activePiece.wait(m_position, tickTime);
    }
    commitIfLocked();
}

bool InputController::isIdle() const
{
    const bool isStill = !m_position.mode->hasGravity && m_isDown == decltype(m_isDown){};
    return m_position.isFinished() || (isStill && !isPausingAfterClear());
}

void InputController::countKey(Control control)
{
    const auto count = [](int& keys) { keys = std::min(keys + 1, mostKeysCounted); };
    count(m_activePiece.move.keys);
    if (control != Control::SoftDrop && control != Control::HardDrop && control != Control::Hold)
        count(m_activePiece.steeringKeys);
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
    case Control::HalfTurn:
        m_activePiece.halfTurn(m_position);
        break;
    case Control::Hold:
        if (!m_activePiece.move.usedHold && m_position.canHold()) {
            const Move before = m_activePiece.move;
            m_activePiece = ActivePiece::begin(m_position, true);
            m_activePiece.move.softRows = before.softRows;
            m_activePiece.move.keys = before.keys;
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
    Move move = m_activePiece.move;
    move.isFinesseFault = isFinesseFault();
    const auto next = m_position.after(move);
    if (!next)
        return;

    m_ticksToGravity = next->lastClear.rows > 0 ? ticksAfterClear : 0;
    m_moves.push_back(move);
    m_position = *next;
    m_activePiece = ActivePiece::begin(m_position);
}

// A tuck or a spin needs keys of its own, so only a place that a straight drop reaches is judged.
bool InputController::isFinesseFault() const
{
    const Piece& place = m_activePiece.piece();
    const Well& well = m_position.well();
    return well.height() < visibleRows && place.bottom() <= well.height()
           && dropped(well, place.moved(0, visibleRows - place.bottom())) == place
           && spinOf(well, place, m_activePiece.move.lastAction) == Spin::None
           && m_activePiece.steeringKeys > fewestKeysTo(place);
}

} // namespace baibian::falling
