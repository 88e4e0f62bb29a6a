#include "engine/falling/autopilot.h"

#include "engine/falling/routes.h"

#include <algorithm>

namespace baibian::falling {
namespace {

using namespace std::chrono_literals;

// Slow enough to follow, unless the pieces fall faster than that.
std::chrono::milliseconds keyTimeIn(const Position& position)
{
    return std::clamp(std::chrono::floor<std::chrono::milliseconds>(position.rowTime()), 25ms,
                      100ms);
}

std::optional<Control> nextKey(const Controller& controller, const Wishes& wishes)
{
    const Position& position = controller.position();
    const Flight& flight = controller.flight();
    if (wishes.of(flight.move).empty())
        return std::nullopt;
    if (wishes.prefersHold && !flight.move.usedHold)
        return Control::Hold;
    const auto route =
        firstRouteTo(wishes.of(flight.move), routesOf(position, flight, keyTimeIn(position)));
    if (!route)
        return std::nullopt;
    return route->firstKey.value_or(position.rules().hasHardDrop ? Control::HardDrop
                                                                 : Control::SoftDrop);
}

} // namespace

void Autopilot::tick(Controller& controller, const Wishes& wishes)
{
    // A soft drop is held until the piece lands.
    if (controller.flight().rests(controller.position()) || wishes.ofPresentPiece.empty())
        controller.release(Control::SoftDrop);
    if (controller.isDown(Control::SoftDrop) || controller.clearing() || --m_ticksToKey > 0)
        return;
    const auto key = nextKey(controller, wishes);
    m_ticksToKey = key ? static_cast<int>(keyTimeIn(controller.position()) / tickTime) : 0;
    if (!key)
        return;
    controller.press(*key);
    if (key != Control::SoftDrop)
        controller.release(*key);
}

} // namespace baibian::falling
