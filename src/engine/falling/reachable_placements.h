#pragma once

#include "engine/falling/input_controller.h"

namespace baibian::falling {

/// A resting place for the piece, and the first key on the way to it.
struct ReachablePlacement {
    Piece place;
    /// It is empty if the piece only has to drop. A soft drop here means dropping all the way down.
    std::optional<Control> firstKey;
};

/// Lists the places that a piece can still reach if one key is pressed every `keyTime`. It is a
/// breadth-first search over key presses that runs the game's own gravity and lock delay between
/// them, so every route can really be played, and each place gets the route with the fewest keys.
std::vector<ReachablePlacement> reachablePlacements(const Position& position,
                                                    const ActivePiece& activePiece, Time keyTime);

struct PlannedKeyPress {
    Control control = Control::HardDrop;
    bool isHeld = false; ///< A soft drop is either tapped for one row, or held to the bottom.

    bool operator==(const PlannedKeyPress&) const = default;
};

/// Returns the fewest keys that take the piece to where a hard drop makes this move, with its spin.
/// It returns std::nullopt if the piece can no longer get there.
std::optional<std::vector<PlannedKeyPress>> keysTo(const Move& target, const Position& position,
                                                   const ActivePiece& activePiece, Time keyTime);

/// Returns the route to the first place in `ranking` that can be reached.
std::optional<ReachablePlacement> firstReachableOf(std::span<const Piece> ranking,
                                                   std::span<const ReachablePlacement> routes);

} // namespace baibian::falling
