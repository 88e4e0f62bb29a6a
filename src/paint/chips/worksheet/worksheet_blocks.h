#pragma once

#include "paint/chips/print_painter.h"
#include "paint/chips/worksheet/worksheet_content.h"
#include "paint/chips/worksheet/worksheet_options.h"
#include "paint/core/print_block.h"

#include <QCoreApplication>

// A worksheet's pages are put together from blocks. All lengths are in millimetres, and a block
// refers to the level that it was made from.

namespace baibian::chips {

/// A chip, and the set that gives it its colour.
using ChipInSet = std::pair<const Chip*, const ChipSet*>;

/// Makes the blocks that show levels and chips.
class WorksheetBlocks {
    Q_DECLARE_TR_FUNCTIONS(WorksheetBlocks)

public:
    /// Returns the level's number and name, and under them the note unless it is empty.
    static PrintBlock heading(const WorksheetLevel& level, const QString& note, qreal width);
    static PrintBlock puzzle(const WorksheetLevel& level, const PrintPainter& style);
    /// Returns the chips in rows, the tallest first.
    static std::vector<PrintBlock> chipRows(const std::vector<ChipInSet>& chips,
                                            const PrintPainter& style, qreal width);
    /// Returns the line that tells a child to cut out what follows.
    static PrintBlock cutHereLine(qreal width);
    /// Returns small pictures of the chips that the puzzle needs.
    static PrintBlock chipList(const Puzzle& puzzle, bool isColored, qreal width);
    static PrintBlock tangramSquare(bool isColored);
    /// Returns a small answer. That of a logic level lists its steps, and is `fullWidth` wide.
    static PrintBlock answer(const WorksheetLevel& level, bool isColored, qreal fullWidth);
};

std::vector<ChipInSet> chipsOf(const Puzzle& puzzle);

} // namespace baibian::chips
