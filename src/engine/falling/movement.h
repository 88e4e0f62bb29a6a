#pragma once

#include "engine/falling/well.h"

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

/// Lists every resting place that the piece can reach by shifts, turns and falls. Places that cover
/// the same cells are listed once.
std::vector<Piece> placements(const Well& well, const Piece& piece);

/// Counts the ways to place these pieces one after another, which checks the movement rules against
/// other programs.
std::uint64_t perft(const Well& well, const std::vector<PieceKind>& queue);

} // namespace baibian::falling
