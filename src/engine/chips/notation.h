#pragma once

#include "engine/chips/sketch.h"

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

/// As drops, with spaces between them.
std::string seatsText(const Seats& seats);
std::optional<Seats> parseSeats(std::string_view text, const Puzzle& puzzle);

std::string sketchText(const Sketch& sketch);
std::optional<Sketch> parseSketch(std::string_view text);

} // namespace baibian::chips
