#pragma once

#include "engine/chips/board_draft.h"

#include <optional>
#include <string>
#include <string_view>

// The text forms in saves and puzzle codes, described in docs/formats.md. Progress is filed under a
// puzzle's text, so that text must never change.

namespace baibian::chips {

std::string puzzleText(const Puzzle& puzzle);
/// Reads any puzzle but a mat, which has no solution and is therefore never a puzzle code.
std::optional<Puzzle> parsePuzzle(std::string_view text);
std::optional<Puzzle> parseMat(std::string_view text);

std::string moveText(const Move& move);
std::optional<Move> parseMove(std::string_view text);

/// Writes the chips as drop moves with spaces between them.
std::string placedChipsText(const PlacedChips& placedChips);
std::optional<PlacedChips> parsePlacedChips(std::string_view text, const Puzzle& puzzle);

std::string draftText(const BoardDraft& boardDraft);
std::optional<BoardDraft> parseDraft(std::string_view text);

} // namespace baibian::chips
