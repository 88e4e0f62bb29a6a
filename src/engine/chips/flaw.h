#pragma once

namespace baibian::chips {

inline constexpr int maxSide = 20;
inline constexpr int maxChips = 40;
inline constexpr int maxCorners = 200;

/// Why a description doesn't make a board, a chip or a puzzle.
struct Flaw {
    enum class Kind {
        Empty,        ///< No cell to fill, or a chip without cells.
        TooLarge,     ///< More than maxSide rows or columns.
        RaggedRow,    ///< `row` has `found` cells, where the first has `expected`.
        UnknownMark,  ///< At `row` and `column`.
        Disconnected, ///< A chip in several pieces.
        ChipCount,    ///< `found` chips: none, or more than maxChips.
        AreaMismatch, ///< `found` cells to fill, while the chips cover `expected`.
        TangramOnGrid,
        FlatPolygon,    ///< Polygon number `row` of a figure has no area.
        TooManyCorners, ///< More than maxCorners.
        FigureTooLarge, ///< Wider or higher than maxSide.
        Overlap,        ///< Polygons that overlap each other, or one that crosses itself.
        FigureArea,     ///< `found` hundredths, while the chips cover `expected`.
        OddAngle,       ///< An edge that no turning step lays a chip along.
        TurnStep,       ///< Not from 5° to 90°, or no whole part of a full turn.
    };

    Kind kind = Kind::Empty;
    int row = 0;
    int column = 0;
    int found = 0;
    int expected = 0;
};

} // namespace baibian::chips
