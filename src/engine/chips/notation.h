#pragma once

#include "engine/chips/position.h"

#include <optional>
#include <string>
#include <string_view>

// The text forms in saves and puzzle codes, described in docs/formats.md. Progress is filed under a
// puzzle's text, so that text must never change.

namespace baibian::chips {

std::string puzzleText(const Puzzle& puzzle);
std::optional<Puzzle> parsePuzzle(std::string_view text);

std::string moveText(const Move& move);
std::optional<Move> parseMove(std::string_view text);

} // namespace baibian::chips
