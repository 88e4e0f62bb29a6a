#pragma once

#include "engine/falling/active_piece.h"

namespace baibian::falling {

std::string positionText(const Position& position);
std::optional<Position> parsePosition(std::string_view text);

std::string moveText(const Move& move);
std::optional<Move> parseMove(std::string_view text);

std::string activePieceText(const ActivePiece& activePiece);
/// Reads the state of a falling piece. It returns std::nullopt unless that is the position's
/// current piece and it fits in the well.
std::optional<ActivePiece> parseActivePiece(std::string_view text, const Position& position);

} // namespace baibian::falling
