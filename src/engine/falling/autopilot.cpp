#include "engine/falling/autopilot.h"

#include <algorithm>

namespace baibian::falling {

using namespace std::chrono_literals;

void Autopilot::tick(InputController& controller, const RankedPlacements& ranking)
{
    const Position& position = controller.position();
    if (std::exchange(m_pieces, position.stats.pieces) != position.stats.pieces)
        m_ticksToDrop = static_cast<int>(m_pieceTime.value_or(0ms) / tickTime);
    --m_ticksToDrop;

    // A soft drop is held until the piece lands.
    if (controller.activePiece().rests(position) || ranking.isEmpty())
        controller.release(Control::SoftDrop);
    const bool waitsAfterClear = !m_pieceTime && controller.isPausingAfterClear();
    if (controller.isDown(Control::SoftDrop) || waitsAfterClear || --m_ticksToKey > 0)
        return;

    const auto key = nextKey(controller, ranking);
    m_ticksToKey = key ? static_cast<int>(keyTimeIn(position) / tickTime) : 0;
    if (!key)
        return;
    if (key->control == Control::HardDrop && m_ticksToDrop > 0) {
        m_ticksToKey = m_ticksToDrop;
        return;
    }
    controller.press(key->control);
    if (!key->isHeld)
        controller.release(key->control);
}

// The keys come faster than usual if the pieces would otherwise fall past their places.
std::chrono::milliseconds Autopilot::keyTimeIn(const Position& position) const
{
    constexpr int keysPerPiece = 7;
    const auto watchable = position.mode->id == ModeId::Puzzle ? 300ms : 100ms;
    return std::clamp(std::chrono::floor<std::chrono::milliseconds>(position.rowTime()), 25ms,
                      m_pieceTime ? *m_pieceTime / keysPerPiece : watchable);
}

std::optional<PlannedKeyPress> Autopilot::nextKey(const InputController& controller,
                                                  const RankedPlacements& ranking) const
{
    const Position& position = controller.position();
    const ActivePiece& activePiece = controller.activePiece();
    if (ranking.exactMove) {
        const auto keys = keysTo(*ranking.exactMove, position, activePiece, keyTimeIn(position));
        return keys && !keys->empty() ? keys->front() : PlannedKeyPress{Control::HardDrop};
    }

    if (ranking.of(activePiece.move).empty())
        return std::nullopt;
    if (ranking.prefersHold && !activePiece.move.usedHold)
        return PlannedKeyPress{Control::Hold};
    const auto route =
        firstReachableOf(ranking.of(activePiece.move),
                         reachablePlacements(position, activePiece, keyTimeIn(position)));
    if (!route)
        return std::nullopt;
    const Control control = route->firstKey.value_or(
        position.rules().hasHardDrop ? Control::HardDrop : Control::SoftDrop);
    return PlannedKeyPress{control, control == Control::SoftDrop};
}

} // namespace baibian::falling
