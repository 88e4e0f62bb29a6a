#pragma once

#include "paint/chips/print_painter.h"
#include "paint/chips/worksheet/worksheet_content.h"

#include <QCoreApplication>

// A worksheet's pages are put together from blocks. All lengths are in millimetres, and a block
// refers to the level that it was made from.

namespace baibian::chips {

/// A picture that knows its size, and draws itself from the painter's origin.
struct PrintBlock {
    QSizeF size{0, 0};
    std::function<void(QPainter&)> draw = [](QPainter&) {};

    bool fits(QSizeF room) const;
    /// Returns this block with the other under it. Both are centred.
    PrintBlock above(const PrintBlock& other, qreal gap) const;
    /// Returns this block with the other to its right. Both are aligned at the top.
    PrintBlock beside(const PrintBlock& other, qreal gap) const;
    /// Returns this block turned anticlockwise by a quarter.
    PrintBlock turned() const;
};

/// Joins the blocks into rows that are at most `width` wide.
std::vector<PrintBlock> rowsOf(const std::vector<PrintBlock>& blocks, qreal width, qreal gap);
PrintBlock stackOf(const std::vector<PrintBlock>& rows, qreal gap);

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
    static PrintBlock cuttingAdvice(qreal width);
    /// Returns small pictures of the chips that the puzzle needs.
    static PrintBlock chipList(const Puzzle& puzzle, bool isColored, qreal width);
    static PrintBlock tangramSquare(bool isColored);
    /// Returns a small answer. That of a logic level lists its steps, and is `fullWidth` wide.
    static PrintBlock answer(const WorksheetLevel& level, bool isColored, qreal fullWidth);
};

std::vector<ChipInSet> chipsOf(const Puzzle& puzzle);

} // namespace baibian::chips
