#include "engine/falling/reachable_placements.h"

#include "engine/falling/piece_set.h"

#include <algorithm>

namespace baibian::falling {
namespace {

constexpr std::array allSteeringKeys{
    PlannedKeyPress{Control::Turn},           PlannedKeyPress{Control::TurnBack},
    PlannedKeyPress{Control::Left},           PlannedKeyPress{Control::Right},
    PlannedKeyPress{Control::SoftDrop, true}, PlannedKeyPress{Control::SoftDrop}};
// These leave out the tap of the soft drop, which few places need and which is hard to time.
constexpr std::span usualSteeringKeys = std::span(allSteeringKeys).first<5>();

bool steer(ActivePiece& activePiece, const Position& position, PlannedKeyPress key)
{
    switch (key.control) {
    case Control::Left:
    case Control::Right:
        return activePiece.shift(position, key.control == Control::Left ? -1 : 1);
    case Control::Turn:
    case Control::TurnBack:
        return activePiece.turn(position,
                                key.control == Control::Turn ? Turn::Clockwise : Turn::Back);
    default:
        if (!activePiece.softDrop(position))
            return false;
        if (key.isHeld)
            activePiece.wait(position, Time(0), Time(0));
        return true;
    }
}

/// A breadth-first search over key presses.
class RouteSearch {
public:
    /// Calls `isGoal` for each state that the keys reach, the nearest first, until it returns true.
    template <class IsGoal>
    bool run(const Position& position, const ActivePiece& start,
             std::span<const PlannedKeyPress> keys, Time keyTime, IsGoal isGoal)
    {
        PlacementSet seen;
        m_nodes = {{start}};
        if (!position.well().fits(start.piece()))
            return false;
        seen.insert(start.piece());
        if (isGoal(start))
            return true;
        for (std::size_t index = 0; index < m_nodes.size(); ++index) {
            for (const PlannedKeyPress key : keys) {
                ActivePiece next = m_nodes[index].activePiece;
                if (!hasControl(position.rules(), key.control) || !steer(next, position, key))
                    continue;
                next.wait(position, keyTime);
                // A place that was seen before is tested again, since a turn into it may be a spin.
                m_nodes.push_back({next, index, key});
                if (isGoal(next))
                    return true;
                if (!seen.insert(next.piece()))
                    m_nodes.pop_back();
            }
        }
        return false;
    }

    /// Returns the keys to the state that was tested last.
    std::vector<PlannedKeyPress> route() const
    {
        std::vector<PlannedKeyPress> keys;
        for (std::size_t index = m_nodes.size() - 1; index > 0; index = m_nodes[index].parent)
            keys.insert(keys.begin(), m_nodes[index].key);
        return keys;
    }

private:
    struct Node {
        ActivePiece activePiece;
        std::size_t parent = 0;
        PlannedKeyPress key;
    };

    std::vector<Node> m_nodes;
};

} // namespace

std::vector<ReachablePlacement> reachablePlacements(const Position& position,
                                                    const ActivePiece& activePiece, Time keyTime)
{
    PlacementSet listed;
    std::vector<ReachablePlacement> places;
    RouteSearch search;
    search.run(position, activePiece, usualSteeringKeys, keyTime, [&](const ActivePiece& reached) {
        if (const Piece place = dropped(position.well(), reached.piece()).canonical();
            listed.insert(place)) {
            const std::vector<PlannedKeyPress> keys = search.route();
            places.push_back(
                {place, keys.empty() ? std::nullopt : std::optional(keys.front().control)});
        }
        return false;
    });
    return places;
}

std::optional<std::vector<PlannedKeyPress>> keysTo(const Move& target, const Position& position,
                                                   const ActivePiece& activePiece, Time keyTime)
{
    if (activePiece.move.usedHold && !target.usedHold)
        return std::nullopt;
    const bool holds = target.usedHold && !activePiece.move.usedHold;
    const Well& well = position.well();
    const Piece place = target.piece.canonical();
    const Spin spin = spinOf(well, target.piece, target.lastAction);
    const auto makesTarget = [&](const ActivePiece& reached) {
        const Piece& piece = reached.piece();
        return piece.left() == place.left() && dropped(well, piece).canonical() == place
               && (spin == Spin::None
                   || (piece == target.piece
                       && spinOf(well, piece, reached.move.lastAction) >= spin));
    };

    const ActivePiece start = holds ? ActivePiece::begin(position, true) : activePiece;
    RouteSearch search;
    if (!search.run(position, start, usualSteeringKeys, keyTime, makesTarget)
        && !search.run(position, start, allSteeringKeys, keyTime, makesTarget))
        return std::nullopt;
    std::vector<PlannedKeyPress> keys = search.route();
    if (holds)
        keys.insert(keys.begin(), {Control::Hold});
    return keys;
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
