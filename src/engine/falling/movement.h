#pragma once

#include "engine/falling/well.h"

#include <vector>

namespace baibian::falling {

enum class Turn { Clockwise = 1, Back = 3 };

/// In the middle, with its lowest cells just above the visible rows.
Piece spawned(Kind kind);

/// Both give nothing if there is no room.
std::optional<Piece> shifted(const Well& well, const Piece& piece, int right, int up);
/// With `kicks`, it tries the wall kicks of the modern rules in order.
std::optional<Piece> turned(const Well& well, const Piece& piece, Turn turn, bool kicks = true);

/// Where it comes to rest if it falls straight down.
Piece dropped(const Well& well, Piece piece);

/// Every resting place that the piece can reach by shifts, turns and falls, once for each set of
/// cells.
std::vector<Piece> placements(const Well& well, const Piece& piece);

/// The number of ways to place these pieces one after the other: a fingerprint of the rules above.
std::uint64_t perft(const Well& well, const std::vector<Kind>& queue);

} // namespace baibian::falling
