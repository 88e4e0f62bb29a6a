#pragma once

#include "paint/core/print_text.h"

#include <functional>

namespace baibian {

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
PrintBlock lineBlock(const QString& text, QSizeF size, const PrintTextStyle& font);
PrintBlock paragraphBlock(const QString& text, qreal width, const PrintTextStyle& font);
void drawAt(QPainter& painter, QPointF place, const PrintBlock& block);

} // namespace baibian
