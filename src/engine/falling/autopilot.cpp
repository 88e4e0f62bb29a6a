#include "engine/falling/autopilot.h"

#include "engine/falling/reachable_placements.h"

#include <algorithm>

namespace baibian::falling {
namespace {

using namespace std::chrono_literals;

// Returns the time between key presses. It is slow enough to watch, unless the pieces fall faster
// than that.
std::chrono::milliseconds keyTimeIn(const Position& position)
{
    return std::clamp(std::chrono::floor<std::chrono::milliseconds>(position.rowTime()), 25ms,
                      100ms);
}

std::optional<Control> nextKey(const InputController& controller, const RankedPlacements& ranking)
{
    const Position& position = controller.position();
    const ActivePiece& activePiece = controller.activePiece();
    if (ranking.of(activePiece.move).empty())
        return std::nullopt;
    if (ranking.prefersHold && !activePiece.move.usedHold)
        return Control::Hold;
    const auto route =
        firstReachableOf(ranking.of(activePiece.move),
                         reachablePlacements(position, activePiece, keyTimeIn(position)));
    if (!route)
        return std::nullopt;
    return route->firstKey.value_or(position.rules().hasHardDrop ? Control::HardDrop
                                                                 : Control::SoftDrop);
}

} // namespace

void Autopilot::tick(InputController& controller, const RankedPlacements& ranking)
{
    // A soft drop is held until the piece lands.
    if (controller.activePiece().rests(controller.position()) || ranking.ofPresentPiece.empty())
        controller.release(Control::SoftDrop);
    if (controller.isDown(Control::SoftDrop) || controller.clearing() || --m_ticksToKey > 0)
        return;
    const auto key = nextKey(controller, ranking);
    m_ticksToKey = key ? static_cast<int>(keyTimeIn(controller.position()) / tickTime) : 0;
    if (!key)
        return;
    controller.press(*key);
    if (key != Control::SoftDrop)
        controller.release(*key);
}

} // namespace baibian::falling
