#include "paint/chips/print_painter.h"

#include "engine/chips/board_draft.h"
#include "engine/chips/grid_placement.h"
#include "files/chips/generated_levels.h"
#include "paint/chips/chip_colors.h"
#include "paint/chips/qt_geometry.h"
#include "paint/chips/tangram_paths.h"
#include "paint/core/print_text.h"

#include <numbers>

namespace baibian::chips {
namespace {

constexpr QColor paleGrey(232, 232, 232);
constexpr QColor middleGrey(150, 150, 150);
constexpr QColor darkGrey(70, 70, 70);
constexpr QColor printedGreen(0x3f, 0xa6, 0x6a);
constexpr QColor printedBlue(0xd9, 0xe3, 0xf8);

void printOutline(QPainter& painter, const Outline& outline, qreal unit, const QColor& fill)
{
    painter.setPen(QPen(Qt::black, 0.45, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPath(QTransform::fromScale(unit, unit).map(pathOf(outline)));
}

QRectF squareOf(Cell cell, qreal unit)
{
    return {cell.column * unit, cell.row * unit, unit, unit};
}

void printCells(QPainter& painter, const Board& board, CellType cellType, qreal unit,
                const QColor& fill)
{
    painter.setPen(QPen(middleGrey, 0.2));
    painter.setBrush(fill);
    for (const Cell cell : board.cellsOf(cellType))
        painter.drawRect(squareOf(cell, unit));
}

// The dots tell an open cell from a hole in the board, which is just as white.
void printDotsInOpenCells(QPainter& painter, const Board& board, qreal unit)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(middleGrey);
    for (const Cell cell : board.cellsOf(CellType::Open))
        painter.drawEllipse(squareOf(cell, unit).center(), 0.04 * unit, 0.04 * unit);
}

// Draws a black line around the open cells, so that the area to fill stands out.
void printEdges(QPainter& painter, const Board& board, qreal unit)
{
    painter.setPen(QPen(Qt::black, 0.45, Qt::SolidLine, Qt::RoundCap));
    for (const Cell cell : board.cellsOf(CellType::Open)) {
        const QRectF square = squareOf(cell, unit);
        const std::array<std::pair<Cell, QLineF>, 4> sides{
            {{{-1, 0}, {square.topLeft(), square.topRight()}},
             {{1, 0}, {square.bottomLeft(), square.bottomRight()}},
             {{0, -1}, {square.topLeft(), square.bottomLeft()}},
             {{0, 1}, {square.topRight(), square.bottomRight()}}}};
        for (const auto& [step, side] : sides) {
            if (board.at(cell + step) != CellType::Open)
                painter.drawLine(side);
        }
    }
}

Outline outlineAt(const Chip& chip, const Pose& pose)
{
    Outline outline = chip.outline;
    for (Polygon& polygon : outline)
        polygon = pose.map(polygon);
    return outline;
}

// Returns the cell that is nearest to the middle of all the cells.
Cell middleOf(const std::vector<Cell>& cells)
{
    return std::ranges::min(cells, {}, [&](Cell cell) {
        int sum = 0;
        for (const Cell other : cells)
            sum += std::abs(other.row - cell.row) + std::abs(other.column - cell.column);
        return sum;
    });
}

} // namespace

qreal PrintPainter::tangramUnit()
{
    return tangramSide / (2 * std::numbers::sqrt2);
}

void PrintPainter::drawPuzzle(QPainter& painter, const Puzzle& puzzle) const
{
    if (puzzle.isTangram()) {
        printOutline(painter, puzzle.silhouette().outline(), unit,
                     isColored ? printedBlue : paleGrey);
        return;
    }
    printCells(painter, puzzle.board(), CellType::Open, unit, isColored ? printedBlue : Qt::white);
    if (!isColored)
        printDotsInOpenCells(painter, puzzle.board(), unit);
    drawFixedParts(painter, puzzle);
    printEdges(painter, puzzle.board(), unit);
}

void PrintPainter::drawStyle(QPainter& painter, const Puzzle& puzzle, const PlacedChips& solution,
                             TangramStyle style) const
{
    if (style == TangramStyle::Silhouette || !puzzle.isTangram())
        return;
    for (const auto& [chip, pose] : solution)
        printOutline(painter, outlineAt(puzzle.chip(chip), pose), unit,
                     style == TangramStyle::Colored ? fillOf(puzzle.chip(chip), puzzle.chipSet())
                                                    : Qt::transparent);
}

void PrintPainter::drawAnswer(QPainter& painter, const Puzzle& puzzle,
                              const PlacedChips& solution) const
{
    if (!puzzle.isTangram())
        drawFixedParts(painter, puzzle);
    drawChips(painter, puzzle.chipSet(), solution);
}

void PrintPainter::drawStepNumbers(QPainter& painter, const Puzzle& puzzle,
                                   const std::vector<ForcedStep>& steps) const
{
    const PrintTextStyle label{std::min(2.8, 0.7 * unit), false, Qt::AlignHCenter};
    for (int row = 0; row < puzzle.board().height(); ++row)
        printLine(painter, squareOf({row, 0}, unit).translated(-unit / 2 - 2, 0),
                  nameOf(Cell{row, 0}).left(1), label);
    for (int column = 0; column < puzzle.board().width(); ++column)
        printLine(painter, squareOf({0, column}, unit).translated(0, -unit / 2 - 2),
                  QString::number(column + 1), label);
    for (int step = 0; step < std::ssize(steps); ++step)
        printLine(painter, squareOf(middleOf(steps[step].place.cells), unit),
                  QString::number(step + 1), {0.62 * unit, true, Qt::AlignHCenter});
}

void PrintPainter::drawChip(QPainter& painter, const Chip& chip, const ChipSet& chipSet) const
{
    const Box bounds = boundsOf(chip.outline);
    const QColor fill = fillOf(chip, chipSet);
    painter.setPen(QPen(fill.darker(125), 0.2));
    painter.setBrush(fill);
    for (const Cell cell : chip.shape.cells())
        painter.drawRect(squareOf(cell, unit));
    painter.translate(-bounds.left * unit, -bounds.top * unit);
    printOutline(painter, chip.outline, unit, chip.shape.cells().empty() ? fill : Qt::transparent);
}

void PrintPainter::drawTangramSquare(QPainter& painter) const
{
    // These are the chips in the order of their set, in a square whose side is 4.
    const std::array<Polygon, 7> pieces{{{{0, 0}, {4, 0}, {2, 2}},
                                         {{0, 0}, {2, 2}, {0, 4}},
                                         {{4, 2}, {4, 4}, {2, 4}},
                                         {{2, 2}, {3, 1}, {4, 2}, {3, 3}},
                                         {{0, 4}, {1, 3}, {3, 3}, {2, 4}},
                                         {{4, 0}, {4, 2}, {3, 1}},
                                         {{2, 2}, {3, 3}, {1, 3}}}};
    const SharedChipSet tangram = ChipSet::tangram();
    for (std::size_t chip = 0; chip < pieces.size(); ++chip)
        printOutline(painter, {pieces.at(chip)}, tangramSide / 4,
                     fillOf(tangram->chips()[chip], *tangram));
}

QColor PrintPainter::fillOf(const Chip& chip, const ChipSet& chipSet) const
{
    return isColored ? colorOf(chip, chipSet).value : paleGrey;
}

void PrintPainter::drawChips(QPainter& painter, const ChipSet& chipSet,
                             const PlacedChips& placed) const
{
    for (const auto& [index, pose] : placed) {
        const Chip& chip = chipSet.chips()[index];
        printOutline(painter, outlineAt(chip, pose), unit, fillOf(chip, chipSet));
    }
}

// Draws what lies on a board from the start: its fixed cells, and its given chips.
void PrintPainter::drawFixedParts(QPainter& painter, const Puzzle& puzzle) const
{
    const GridDraft grid = GridDraft::of(puzzle);
    printCells(painter, grid.board, CellType::Fixed, unit, isColored ? printedGreen : darkGrey);
    for (const auto& [index, pose] : posesOf(grid.givens, *grid.chips)) {
        printOutline(painter, outlineAt(grid.chips->chips()[index], pose), unit, middleGrey);
    }
}

} // namespace baibian::chips
