#pragma once

#include "engine/inarow/board.h"

#include <string>
#include <string_view>

namespace baibian::inarow {

/// Returns "freestyle", "standard" or "renju".
std::string ruleText(Rule rule);
std::optional<Rule> parseRule(std::string_view text);

/// Writes the width, the height, the winning length and any rule but freestyle, as in "15x15-5" or
/// "15x15-5-renju".
std::string variantText(const BoardVariant& variant);
std::optional<BoardVariant> parseVariant(const std::string& text);

/// Writes the rows and then the winning length, as in "x.o/.x./...,3". After further commas follow
/// any rule but freestyle, "swap2" if that opening is about to begin, and "x" or "o" if the numbers
/// of marks do not tell whose turn it is.
std::string boardText(const Board& board);
/// Reads a board. It returns std::nullopt if the game is over.
std::optional<Board> parseBoard(std::string_view text);

} // namespace baibian::inarow
