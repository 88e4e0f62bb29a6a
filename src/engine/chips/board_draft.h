#pragma once

#include "engine/chips/position.h"

#include <variant>

// A draft is a level that is being edited. Its chips need not fit its board yet.

namespace baibian::chips {

struct GridDraft {
    Board board;
    SharedChipSet chips;

    /// Makes a board with every cell open, in a size that suits the chips.
    static GridDraft blank(SharedChipSet chips);
    /// Returns a resized copy. Existing cells stay at the top left, and new cells are open.
    GridDraft resized(int width, int height) const;
    /// Returns how many more cells are open than the chips cover.
    int surplus() const;

    bool operator==(const GridDraft&) const = default;
};

struct TangramDraft {
    Puzzle mat;
    /// The chips that fit come first. A chip that is not listed lies at its starting place.
    PlacedChips lying;

    static TangramDraft blank();
    static TangramDraft of(const Position& onMat);
    /// Makes a draft that has the solution in the middle of a large enough mat.
    static TangramDraft of(const Puzzle& tangram, const PlacedChips& solution);

    Position position() const { return {mat, lying}; }
    /// Returns the outlines of the chips that lie on the mat without overlapping.
    std::vector<Polygon> polygons() const;

    bool operator==(const TangramDraft&) const = default;
};

using BoardDraft = std::variant<GridDraft, TangramDraft>;

/// Whether nothing has been painted or laid out yet.
bool isBlank(const BoardDraft& boardDraft);

/// Converts a draft to a puzzle, without checking that it is solvable. A tangram keeps only its
/// outline.
Result<Puzzle, PuzzleError> puzzleFrom(const BoardDraft& boardDraft);

} // namespace baibian::chips
