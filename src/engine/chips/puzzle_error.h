#pragma once

namespace baibian::chips {

inline constexpr int maxSide = 20;
inline constexpr int maxChips = 40;
inline constexpr int maxCorners = 200;

/// The reason why a description is not a valid board, chip or puzzle.
struct PuzzleError {
    enum class Kind {
        Empty,            ///< The board has no cell to fill, or a chip has no cells.
        TooLarge,         ///< There are more than maxSide rows or columns.
        RaggedRow,        ///< Row `row` has `found` cells, but the first row has `expected`.
        UnknownMark,      ///< The character at `row` and `column` is not allowed.
        Disconnected,     ///< A chip's cells are not all joined.
        ChipCount,        ///< There are `found` chips, which is none or more than maxChips.
        AreaMismatch,     ///< The board has `found` cells to fill, but the chips cover `expected`.
        UnknownGivenChip, ///< Chip `found` is given at `row` and `column`, but there are
                          ///< `expected`.
        GivenChipShape,   ///< The cells of the given chip `found` do not have that chip's shape.
        AllChipsGiven,
        TangramOnGrid,
        FlatPolygon,    ///< Polygon number `row` of a figure has no area.
        TooManyCorners, ///< The figure has more than maxCorners corners.
        FigureTooLarge, ///< The figure is wider or higher than maxSide.
        Overlap,        ///< Two polygons overlap, or one crosses itself.
        FigureArea, ///< `found` and `expected` are the figure's and the chips' areas, times 100.
        OddAngle,   ///< An edge lies at an angle to which no chip can be turned.
        TurnStep,   ///< The turning step is not from 5° to 90°, or does not divide a full turn.
    };

    Kind kind = Kind::Empty;
    int row = 0;
    int column = 0;
    int found = 0;
    int expected = 0;
};

} // namespace baibian::chips
