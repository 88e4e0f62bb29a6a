#pragma once

#include "engine/falling/controller.h"

namespace baibian::falling {

/// A resting place, and how to set out for it.
struct Route {
    Piece place;
    /// Nothing if the piece only has to drop. A soft drop means all the way down.
    std::optional<Control> firstKey;
};

/// Where a piece can still get to, by the game's own gravity and lock delay, if one key is pressed
/// now and another after every `keyTime`. Each place is listed once, with its shortest way.
std::vector<Route> routesOf(const Position& position, const Flight& flight, Time keyTime);

/// The route to the first of `wishes` that has one.
std::optional<Route> firstRouteTo(std::span<const Piece> wishes, std::span<const Route> routes);

} // namespace baibian::falling
