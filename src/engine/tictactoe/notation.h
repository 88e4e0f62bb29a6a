#pragma once

#include "engine/tictactoe/board.h"

#include <string>
#include <string_view>

namespace baibian::tictactoe {

/// Writes the width, height and winning length, as in "15x15-5".
std::string variantText(const BoardVariant& variant);
std::optional<BoardVariant> parseVariant(const std::string& text);

/// Writes the rows and then the winning length, as in "x.o/.x./...,3".
std::string boardText(const Board& board);
/// Reads a board. It returns std::nullopt if the game is over, or unless X has as many marks as O
/// or one more.
std::optional<Board> parseBoard(std::string_view text);

} // namespace baibian::tictactoe
