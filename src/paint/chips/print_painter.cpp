#include "paint/chips/print_painter.h"

#include "engine/chips/board_draft.h"
#include "engine/chips/grid_placement.h"
#include "paint/chips/qt_geometry.h"
#include "paint/chips/tangram_paths.h"

namespace baibian::chips {
namespace {

constexpr QColor paleGrey(232, 232, 232);
constexpr QColor middleGrey(150, 150, 150);
constexpr QColor darkGrey(70, 70, 70);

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

void printCells(QPainter& painter, const Board& board, CellType cellType, qreal unit)
{
    painter.setPen(QPen(middleGrey, 0.2));
    painter.setBrush(cellType == CellType::Fixed ? darkGrey : Qt::white);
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

void printChips(QPainter& painter, const ChipSet& chipSet, const PlacedChips& placed, qreal unit,
                const QColor& fill)
{
    for (const PlacedChip& placedChip : placed) {
        Outline outline = chipSet.chips()[placedChip.chip].outline;
        for (Polygon& polygon : outline)
            polygon = placedChip.pose.map(polygon);
        printOutline(painter, outline, unit, fill);
    }
}

// Draws what lies on a board from the start: its fixed cells, and its given chips in a lighter
// grey.
void printFixedParts(QPainter& painter, const Puzzle& puzzle, qreal unit)
{
    const GridDraft grid = GridDraft::of(puzzle);
    printCells(painter, grid.board, CellType::Fixed, unit);
    printChips(painter, *grid.chips, posesOf(grid.givens, *grid.chips), unit, middleGrey);
}

} // namespace

void printPuzzle(QPainter& painter, const Puzzle& puzzle, qreal unit)
{
    if (puzzle.isTangram()) {
        printOutline(painter, puzzle.silhouette().outline(), unit, paleGrey);
        return;
    }
    printCells(painter, puzzle.board(), CellType::Open, unit);
    printDotsInOpenCells(painter, puzzle.board(), unit);
    printFixedParts(painter, puzzle, unit);
    printEdges(painter, puzzle.board(), unit);
}

void printAnswer(QPainter& painter, const Puzzle& puzzle, const PlacedChips& solution, qreal unit)
{
    if (!puzzle.isTangram())
        printFixedParts(painter, puzzle, unit);
    printChips(painter, puzzle.chipSet(), solution, unit, paleGrey);
}

void printChip(QPainter& painter, const Chip& chip, qreal unit)
{
    const Box bounds = boundsOf(chip.outline);
    painter.setPen(QPen(middleGrey, 0.2));
    painter.setBrush(paleGrey);
    for (const Cell cell : chip.shape.cells())
        painter.drawRect(squareOf(cell, unit));
    painter.translate(-bounds.left * unit, -bounds.top * unit);
    printOutline(painter, chip.outline, unit,
                 chip.shape.cells().empty() ? paleGrey : Qt::transparent);
}

} // namespace baibian::chips
