#pragma once

#include "engine/falling/scoring.h"

#include <vector>

namespace baibian::falling {

enum class Turn { Clockwise = 1, Back = 3 };

/// Returns a new piece in the middle of the well, with its lowest cells just above the visible
/// rows.
Piece spawned(PieceKind kind);

/// Returns the moved piece, or std::nullopt if there is no room for it.
std::optional<Piece> shifted(const Well& well, const Piece& piece, int right, int up);
/// Returns the turned piece, or std::nullopt if there is no room. With `kicks`, it tries the wall
/// kicks of the Super Rotation System.
std::optional<Piece> turned(const Well& well, const Piece& piece, Turn turn, bool kicks = true);

/// Returns where the piece comes to rest if it falls straight down.
Piece dropped(const Well& well, Piece piece);

/// A resting place, and the best last action by which a piece can arrive there. That is a turn only
/// for a T, the one piece for which it matters.
struct Placement {
    Piece piece;
    LastAction lastAction = LastAction::Moved;
};

/// Lists every resting place that the piece can reach by shifts, turns and falls. Places that cover
/// the same cells are listed once.
std::vector<Placement> placements(const Well& well, const Piece& piece);

/// Returns the fewest key presses that steer a new piece to above this place. A key that is held
/// until the piece reaches the wall counts once.
int fewestKeysTo(const Piece& place);

/// Counts the ways to place these pieces one after another, which checks the movement rules against
/// other programs.
std::uint64_t perft(const Well& well, const std::vector<PieceKind>& queue);

} // namespace baibian::falling
