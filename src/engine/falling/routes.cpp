#include "engine/falling/routes.h"

#include "engine/falling/piece_set.h"

#include <algorithm>

namespace baibian::falling {
namespace {

bool steer(Flight& flight, const Position& position, Control key)
{
    switch (key) {
    case Control::Left:
    case Control::Right:
        return flight.shift(position, key == Control::Left ? -1 : 1);
    case Control::Turn:
    case Control::TurnBack:
        return flight.turn(position, key == Control::Turn ? Turn::Clockwise : Turn::Back);
    default:
        if (flight.rests(position))
            return false;
        flight.wait(position, Time(0), Time(0));
        return true;
    }
}

} // namespace

std::vector<Route> routesOf(const Position& position, const Flight& flight, Time keyTime)
{
    struct Stop {
        Flight flight;
        std::optional<Control> firstKey;
    };
    if (!position.well().fits(flight.piece()))
        return {};

    PieceSet seen;
    PieceSet listed;
    std::vector<Route> routes;
    std::vector<Stop> stops{{flight, {}}};
    seen.insert(flight.piece());
    for (std::size_t index = 0; index < stops.size(); ++index) {
        const Stop stop = stops[index];
        const Piece place = dropped(position.well(), stop.flight.piece()).canonical();
        if (listed.insert(place))
            routes.push_back({place, stop.firstKey});

        for (const Control key :
             {Control::Turn, Control::TurnBack, Control::Left, Control::Right, Control::SoftDrop}) {
            Flight next = stop.flight;
            if (!hasControl(position.rules(), key) || !steer(next, position, key))
                continue;
            next.wait(position, keyTime);
            if (seen.insert(next.piece()))
                stops.push_back({next, stop.firstKey.value_or(key)});
        }
    }
    return routes;
}

std::optional<Route> firstRouteTo(std::span<const Piece> wishes, std::span<const Route> routes)
{
    for (const Piece& wish : wishes) {
        if (const auto route = std::ranges::find(routes, wish, &Route::place);
            route != routes.end())
            return *route;
    }
    return std::nullopt;
}

} // namespace baibian::falling
