#pragma once

#include "engine/chips/position.h"

#include <variant>

// A draft is a level that is being edited. Its chips need not fit its board yet.

namespace baibian::chips {

struct GridDraft {
    Board board; ///< The cells under the given chips are open here.
    SharedChipSet chips;
    GivenChips givens;

    /// Reads a board in which capital letters draw the given chips.
    static Result<GridDraft, PuzzleError> fromRows(std::vector<std::string> rows,
                                                   SharedChipSet chips);
    static GridDraft of(const Puzzle& puzzle);
    std::vector<std::string> rows() const { return rowsWithGivenChips(board, givens); }

    /// Makes a board with every cell open, in a size that suits the chips.
    static GridDraft blank(SharedChipSet chips);
    /// Returns a resized copy. Existing cells stay at the top left, and new cells are open.
    GridDraft resized(int width, int height) const;
    /// Returns a copy with another board, without the given chips that no longer lie on open cells.
    GridDraft withBoard(Board other) const;
    /// Returns a copy with other chips. A given chip stays if the new set has its shape.
    GridDraft withChips(SharedChipSet others) const;
    /// Fixes a loose chip of this shape on these cells. It returns false if no such chip is loose.
    bool addGivenChip(const std::vector<Cell>& cells);
    /// Returns how many more cells are open than the chips cover.
    int surplus() const;

    bool operator==(const GridDraft&) const = default;
};

struct TangramDraft {
    Puzzle mat;
    /// The chips that fit come first. A chip that is not listed lies at its starting place.
    PlacedChips lying;

    static TangramDraft blank(SharedChipSet chips = ChipSet::tangram());
    static TangramDraft of(const Position& onMat);
    /// Makes a draft that has the solution in the middle of a large enough mat.
    static TangramDraft of(const Puzzle& tangram, const PlacedChips& solution);

    /// Returns a copy with other chips. Those that are in both sets stay where they lie.
    TangramDraft withChips(SharedChipSet others) const;
    Position position() const { return {mat, lying}; }
    /// Returns the outlines of the chips that lie on the mat without overlapping.
    std::vector<Polygon> polygons() const;

    bool operator==(const TangramDraft&) const = default;
};

using BoardDraft = std::variant<GridDraft, TangramDraft>;

/// Makes a draft of the figure that the chips on a mat form, with only those chips. It returns
/// std::nullopt if no chip is placed.
std::optional<BoardDraft> draftOfFigureOn(const Position& mat);

/// Whether nothing has been painted or laid out yet.
bool isBlank(const BoardDraft& boardDraft);

/// Converts a draft to a puzzle, without checking that it is solvable. A tangram keeps only its
/// outline.
Result<Puzzle, PuzzleError> puzzleFrom(const BoardDraft& boardDraft);

} // namespace baibian::chips
