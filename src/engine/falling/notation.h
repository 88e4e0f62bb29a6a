#pragma once

#include "engine/falling/active_piece.h"
#include "engine/falling/game_state.h"

namespace baibian::falling {

inline constexpr int mostGarbageRows = 1000;

std::string gameText(const GameState& state);
std::optional<GameState> parseGame(std::string_view text);

std::string moveText(const GameStep& move);
std::optional<GameStep> parseMove(std::string_view text);

std::string activePieceText(const ActivePiece& activePiece);
/// Reads the state of a falling piece. It returns std::nullopt unless that is the position's
/// current piece and it fits in the well.
std::optional<ActivePiece> parseActivePiece(std::string_view text, const Position& position);

} // namespace baibian::falling
