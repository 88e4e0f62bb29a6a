#pragma once

#include "paint/chips/worksheet/worksheet_blocks.h"

namespace baibian::chips {

/// The blocks of one page, inside the room between its head and its foot.
struct WorksheetPage {
    enum class Kind { Puzzles, Chips, Answers };

    Kind kind = Kind::Puzzles;
    int sheet = 0;
    std::vector<std::pair<QRectF, PrintBlock>> blocks;
    qreal cellSize = 0; ///< This is the width of a grid's cell, or 0 if the sheet has no grids.

    /// Returns where the lowest block ends.
    qreal bottom() const;
};

using WorksheetPages = std::vector<WorksheetPage>;

/// Lays out every sheet's puzzles, with its chips to cut out. All grids get one scale, which their
/// chips share.
WorksheetPages layOutPuzzles(const WorksheetSheets& sheets, const WorksheetOptions& options,
                             QSizeF room);
WorksheetPages layOutAnswers(const WorksheetSheets& sheets, bool isColored, QSizeF room);

} // namespace baibian::chips
