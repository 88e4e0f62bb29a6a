#pragma once

#include "engine/tictactoe/board.h"

#include <string>
#include <string_view>

namespace baibian::tictactoe {

/// As "15x15-5".
std::string variantText(const Variant& variant);
std::optional<Variant> parseVariant(const std::string& text);

/// The rows and then how many in a row win, as "x.o/.x./...,3".
std::string boardText(const Board& board);
/// Nothing unless X has as many marks as O or one more, and nobody has won.
std::optional<Board> parseBoard(std::string_view text);

} // namespace baibian::tictactoe
