#include "paint/core/print_block.h"

namespace baibian {

void drawAt(QPainter& painter, QPointF place, const PrintBlock& block)
{
    painter.save();
    painter.translate(place);
    block.draw(painter);
    painter.restore();
}

PrintBlock lineBlock(const QString& text, QSizeF size, const PrintTextStyle& font)
{
    return {size, [=](QPainter& painter) { printLine(painter, {{}, size}, text, font); }};
}

PrintBlock paragraphBlock(const QString& text, qreal width, const PrintTextStyle& font)
{
    const QSizeF size(width, paragraphSize(width, text, font).height());
    return {size, [=](QPainter& painter) { printParagraph(painter, {{}, size}, text, font); }};
}

bool PrintBlock::fits(QSizeF room) const
{
    constexpr qreal tolerance = 0.01;
    return size.width() <= room.width() + tolerance && size.height() <= room.height() + tolerance;
}

PrintBlock PrintBlock::above(const PrintBlock& other, qreal gap) const
{
    return stackOf({*this, other}, gap);
}

PrintBlock PrintBlock::beside(const PrintBlock& other, qreal gap) const
{
    return rowsOf({*this, other}, std::numeric_limits<qreal>::max(), gap).front();
}

PrintBlock PrintBlock::turned() const
{
    return {size.transposed(), [block = *this](QPainter& painter) {
                painter.translate(0, block.size.width());
                painter.rotate(-90);
                block.draw(painter);
            }};
}

std::vector<PrintBlock> rowsOf(const std::vector<PrintBlock>& blocks, qreal width, qreal gap)
{
    std::vector<PrintBlock> rows;
    for (auto first = blocks.begin(); first != blocks.end();) {
        QSizeF size = first->size;
        auto end = first + 1;
        for (; end != blocks.end() && size.width() + gap + end->size.width() <= width; ++end)
            size = {size.width() + gap + end->size.width(),
                    std::max(size.height(), end->size.height())};
        rows.push_back({size, [gap, row = std::vector(first, end)](QPainter& painter) {
                            qreal left = 0;
                            for (const PrintBlock& block : row) {
                                drawAt(painter, {left, 0}, block);
                                left += block.size.width() + gap;
                            }
                        }});
        first = end;
    }
    return rows;
}

PrintBlock stackOf(const std::vector<PrintBlock>& rows, qreal gap)
{
    QSizeF size(0, rows.empty() ? 0 : -gap);
    for (const PrintBlock& row : rows)
        size = {std::max(size.width(), row.size.width()), size.height() + gap + row.size.height()};
    return {size, [=](QPainter& painter) {
                qreal top = 0;
                for (const PrintBlock& row : rows) {
                    drawAt(painter, {(size.width() - row.size.width()) / 2, top}, row);
                    top += row.size.height() + gap;
                }
            }};
}

} // namespace baibian
