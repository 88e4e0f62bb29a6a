#include "paint/chips/worksheet/worksheet_blocks.h"

#include "files/chips/generated_levels.h"
#include "paint/chips/qt_geometry.h"
#include "paint/chips/reason_text.h"
#include "paint/core/print_text.h"

namespace baibian::chips {

PrintBlock WorksheetBlocks::heading(const WorksheetLevel& level, const QString& note, qreal width)
{
    const PrintBlock caption =
        lineBlock(level.caption(), {width, 6}, {4.2, true, Qt::AlignHCenter});
    return note.isEmpty()
               ? caption
               : caption.above(paragraphBlock(note, width, {3.3, false, Qt::AlignHCenter}), 0);
}

PrintBlock WorksheetBlocks::puzzle(const WorksheetLevel& level, const PrintPainter& style)
{
    return {toRectF(level.puzzle().bounds()).size() * style.unit,
            [&level, style](QPainter& painter) {
                style.drawPuzzle(painter, level.puzzle());
                style.drawStyle(painter, level.puzzle(), level.solution.value_or(PlacedChips()),
                                level.level.details.style.value_or(TangramStyle::Silhouette));
            }};
}

std::vector<PrintBlock> WorksheetBlocks::chipRows(const std::vector<ChipInSet>& chips,
                                                  const PrintPainter& style, qreal width)
{
    std::vector<PrintBlock> blocks;
    for (const ChipInSet& chip : chips) {
        const PrintBlock block{toRectF(boundsOf(chip.first->outline)).size() * style.unit,
                               [chip, style](QPainter& painter) {
                                   style.drawChip(painter, *chip.first, *chip.second);
                               }};
        const bool isUpright =
            block.size.height() > block.size.width() && block.size.height() <= width;
        blocks.push_back(isUpright ? block.turned() : block);
    }
    std::ranges::stable_sort(blocks, std::greater(),
                             [](const PrintBlock& block) { return block.size.height(); });
    return rowsOf(blocks, width, std::clamp(0.3 * style.unit, 2.0, 3.0));
}

PrintBlock WorksheetBlocks::cutHereLine(qreal width)
{
    constexpr qreal height = 5;
    return {{width, height}, [width](QPainter& painter) {
                painter.setPen(QPen(Qt::darkGray, 0.25, Qt::DashLine));
                painter.drawLine(QLineF(0, 0, width, 0));
                printLine(painter, {0, 0.8, width, height - 0.8},
                          tr("Cut out the chips along the black lines."),
                          {3, false, Qt::AlignHCenter});
            }};
}

PrintBlock WorksheetBlocks::chipList(const Puzzle& puzzle, bool isColored, qreal width)
{
    const QString text = tr("Use:");
    const PrintTextStyle font{3};
    const QSizeF size = paragraphSize(width, text, font) + QSizeF(1, 0);
    const PrintBlock label = lineBlock(text, size, font);
    const PrintPainter small{puzzle.isTangram() ? 4.5 : 2.4, isColored};
    return label.beside(stackOf(chipRows(chipsOf(puzzle), small, width - size.width() - 1), 2), 1);
}

PrintBlock WorksheetBlocks::tangramSquare(bool isColored)
{
    return {{PrintPainter::tangramSide, PrintPainter::tangramSide}, [isColored](QPainter& painter) {
                PrintPainter{.isColored = isColored}.drawTangramSquare(painter);
            }};
}

PrintBlock WorksheetBlocks::answer(const WorksheetLevel& level, bool isColored, qreal fullWidth)
{
    constexpr qreal usualSide = 38;
    constexpr qreal labelRoom = 4;
    const QSizeF cells = toRectF(level.puzzle().bounds()).size();
    const PrintPainter style{
        std::clamp(usualSide / std::max(cells.width(), cells.height()), 3.5, 14.0), isColored};
    const qreal inset = level.steps.empty() ? 0 : labelRoom;
    const PrintBlock picture{
        cells * style.unit + QSizeF(inset, inset), [&level, style, inset](QPainter& painter) {
            painter.translate(inset, inset);
            style.drawAnswer(painter, level.puzzle(), level.solution.value_or(PlacedChips()));
            if (!level.steps.empty())
                style.drawStepNumbers(painter, level.puzzle(), level.steps);
        }};
    const qreal width = std::max(picture.size.width(), usualSide + labelRoom);
    PrintBlock card =
        lineBlock(level.caption(), {width, 5.5}, {3.4, true, Qt::AlignHCenter}).above(picture, 0.5);
    if (level.steps.empty())
        return card;

    constexpr qreal gap = 5;
    std::vector<PrintBlock> lines{{{0, 6}}};
    for (const ForcedStep& step : level.steps) {
        const QString sentence = ReasonText::of(step, tr("this chip"), nameOf(step.cell));
        lines.push_back(lineBlock(QString::number(lines.size()) + ". " + sentence,
                                  {fullWidth - width - gap, 4.7}, {3.1}));
    }
    return card.beside(stackOf(lines, 0), gap);
}

std::vector<ChipInSet> chipsOf(const Puzzle& puzzle)
{
    std::vector<ChipInSet> chips;
    for (const Chip& chip : puzzle.chipSet().chips())
        chips.emplace_back(&chip, &puzzle.chipSet());
    return chips;
}

} // namespace baibian::chips
