#include "paint/chips/board_picture.h"

#include "engine/chips/grid_placement.h"
#include "engine/chips/table_layout.h"
#include "paint/chips/chip_colors.h"
#include "paint/chips/chip_painter.h"
#include "paint/chips/tangram_paths.h"

#include <algorithm>
#include <cmath>

namespace baibian::chips {
namespace {

using DrawFunction = void (ChipPainter::*)(QPainter&, const ChipAppearance&) const;

void drawChips(QPainter& painter, const ChipSet& chipSet, const PlacedChips& placed, qreal unit,
               DrawFunction draw)
{
    for (const auto& [index, pose] : placed) {
        const Chip& chip = chipSet.chips()[index];
        const ChipAppearance look{colorOf(chip, chipSet).value, unit, pose.degrees(),
                                  pose.mirrored ? -1.0 : 1.0};
        painter.save();
        painter.translate(toPointF(pose.centre) * unit);
        std::invoke(draw, ChipPainter(chip), painter, look);
        painter.restore();
    }
}

// Draws the board, moves the painter's origin to its corner, and returns the size of a cell.
qreal drawBoardPicture(QPainter& painter, const Board& board, const QRectF& area,
                       const BoardColors& colors)
{
    // The cell size is a whole number of pixels, which keeps the lines between cells even.
    const Box outer = board.bounds().grown(boardRim);
    const qreal cell = std::max(
        1.0, std::floor(std::min(area.width() / outer.width(), area.height() / outer.height())));
    const qreal rim = std::round(boardRim * cell);
    const qreal gap = cell >= 4 ? 1 : 0;

    painter.translate(
        (area.center() - QPointF(board.width(), board.height()) * cell / 2).toPoint());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.rim);
    const QRectF cells({}, QSizeF(board.width(), board.height()) * cell);
    painter.drawRoundedRect(cells.adjusted(-rim, -rim, rim - gap, rim - gap), 1.6 * rim, 1.6 * rim);

    for (const CellType cellType : {CellType::Open, CellType::Fixed}) {
        painter.setBrush(cellType == CellType::Open ? colors.open : colors.fixed);
        for (const Cell place : board.cellsOf(cellType)) {
            const QPointF corner = QPointF(place.column, place.row) * cell;
            painter.drawRoundedRect(QRectF(corner, QSizeF(cell - gap, cell - gap)), cell / 8,
                                    cell / 8);
        }
    }
    painter.translate(-gap / 2, -gap / 2);
    return cell;
}

// Draws the figure, moves the painter's origin to its corner, and returns the size of a unit.
qreal drawFigurePicture(QPainter& painter, const Outline& outline, const QRectF& area,
                        const BoardColors& colors)
{
    // A smaller figure is drawn at the scale of one with this side, so that it does not look huge.
    constexpr qreal leastSide = 2.6;
    const Box bounds = boundsOf(outline).grown(0.1);
    const qreal unit = std::min(area.width() / std::max(leastSide, bounds.width()),
                                area.height() / std::max(leastSide, bounds.height()));
    painter.translate(area.center() - toPointF(bounds.centre()) * unit);
    drawSilhouette(painter, outline, unit, colors);
    return unit;
}

} // namespace

void drawPicture(QPainter& painter, const Puzzle& puzzle, const PlacedChips& placed,
                 const QRectF& area, const BoardColors& colors)
{
    painter.save();
    qreal unit = 0;
    if (puzzle.isTangram()) {
        unit = drawFigurePicture(painter, puzzle.silhouette().outline(), area, colors);
    } else {
        const GridDraft grid = GridDraft::of(puzzle);
        unit = drawBoardPicture(painter, grid.board, area, colors);
        drawChips(painter, *grid.chips, posesOf(grid.givens, *grid.chips), unit,
                  placed.empty() ? &ChipPainter::drawGiven : &ChipPainter::drawFlat);
    }
    drawChips(painter, puzzle.chipSet(), placed, unit, &ChipPainter::drawFlat);
    painter.restore();
}

void drawPicture(QPainter& painter, const BoardDraft& boardDraft, const QRectF& area,
                 const BoardColors& colors)
{
    painter.save();
    if (const auto* grid = std::get_if<GridDraft>(&boardDraft)) {
        drawGivenChips(painter, *grid, drawBoardPicture(painter, grid->board, area, colors), false);
    } else if (const auto puzzle = puzzleFrom(boardDraft)) {
        drawPicture(painter, *puzzle, {}, area, colors);
    } else {
        const std::vector<Polygon> polygons = std::get<TangramDraft>(boardDraft).polygons();
        const std::vector<Polygon> emptyMat{{{0, 0}, {3, 0}, {3, 3}, {0, 3}}};
        drawFigurePicture(painter, polygons.empty() ? emptyMat : polygons, area, colors);
    }
    painter.restore();
}

void drawSilhouette(QPainter& painter, const Outline& outline, qreal unit,
                    const BoardColors& colors)
{
    const QPainterPath path = QTransform::fromScale(unit, unit).map(pathOf(outline));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(path, colors.open.darker(140));
    painter.setClipPath(path);
    painter.fillPath(path.translated(0, 0.055 * unit), colors.open);
    painter.restore();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(colors.edge, std::max(1.0, 0.024 * unit), Qt::SolidLine,
                                  Qt::RoundCap, Qt::RoundJoin));
}

void drawSolutionOverlay(QPainter& painter, const Puzzle& puzzle, const PlacedChips& solution,
                         qreal unit, TangramStyle style)
{
    if (style == TangramStyle::Silhouette)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isColored = style == TangramStyle::Colored;
    // The lines are clipped to the figure, since pale lines along its outline would blur it.
    if (!isColored) {
        const QPainterPath figure =
            QTransform::fromScale(unit, unit).map(pathOf(puzzle.silhouette().outline()));
        QPainterPathStroker rim;
        rim.setWidth(0.06 * unit);
        painter.setClipPath(figure - rim.createStroke(figure));
    }
    painter.setPen(QPen(QColor(isColored ? 0x2a3f7a : 0xb9c6ee), std::max(1.0, 0.024 * unit),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const auto& [index, pose] : solution) {
        const Chip& chip = puzzle.chip(index);
        const QPainterPath path =
            QTransform::fromScale(unit, unit).map(pathOf({pose.map(chip.outline.front())}));
        if (isColored) {
            QColor tint = colorOf(chip, puzzle.chipSet()).value;
            tint.setAlphaF(0.5F);
            painter.fillPath(path, Qt::white);
            painter.fillPath(path, tint);
        }
        painter.strokePath(path, painter.pen());
    }
}

void drawGivenChips(QPainter& painter, const GridDraft& grid, qreal unit, bool isSolved)
{
    drawChips(painter, *grid.chips, posesOf(grid.givens, *grid.chips), unit,
              isSolved ? &ChipPainter::draw : &ChipPainter::drawGiven);
}

} // namespace baibian::chips
