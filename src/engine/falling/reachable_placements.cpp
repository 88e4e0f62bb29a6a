#include "engine/falling/reachable_placements.h"

#include "engine/falling/piece_set.h"

#include <algorithm>

namespace baibian::falling {
namespace {

bool steer(ActivePiece& activePiece, const Position& position, Control key)
{
    switch (key) {
    case Control::Left:
    case Control::Right:
        return activePiece.shift(position, key == Control::Left ? -1 : 1);
    case Control::Turn:
    case Control::TurnBack:
        return activePiece.turn(position, key == Control::Turn ? Turn::Clockwise : Turn::Back);
    default:
        if (activePiece.rests(position))
            return false;
        activePiece.wait(position, Time(0), Time(0));
        return true;
    }
}

} // namespace

std::vector<ReachablePlacement> reachablePlacements(const Position& position,
                                                    const ActivePiece& activePiece, Time keyTime)
{
    struct RouteNode {
        ActivePiece activePiece;
        std::optional<Control> firstKey;
    };
    if (!position.well().fits(activePiece.piece()))
        return {};

    PlacementSet seen;
    PlacementSet listed;
    std::vector<ReachablePlacement> routes;
    std::vector<RouteNode> nodes{{activePiece, {}}};
    seen.insert(activePiece.piece());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const RouteNode node = nodes[index];
        const Piece place = dropped(position.well(), node.activePiece.piece()).canonical();
        if (listed.insert(place))
            routes.push_back({place, node.firstKey});

        for (const Control key :
             {Control::Turn, Control::TurnBack, Control::Left, Control::Right, Control::SoftDrop}) {
            ActivePiece next = node.activePiece;
            if (!hasControl(position.rules(), key) || !steer(next, position, key))
                continue;
            next.wait(position, keyTime);
            if (seen.insert(next.piece()))
                nodes.push_back({next, node.firstKey.value_or(key)});
        }
    }
    return routes;
}

std::optional<ReachablePlacement> firstReachableOf(std::span<const Piece> ranking,
                                                   std::span<const ReachablePlacement> routes)
{
    for (const Piece& wanted : ranking) {
        if (const auto route = std::ranges::find(routes, wanted, &ReachablePlacement::place);
            route != routes.end())
            return *route;
    }
    return std::nullopt;
}

} // namespace baibian::falling
