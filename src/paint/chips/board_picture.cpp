#include "paint/chips/board_picture.h"

#include "engine/chips/table_layout.h"
#include "paint/chips/qt_geometry.h"
#include "paint/chips/tangram_paths.h"

#include <algorithm>
#include <cmath>

namespace baibian::chips {
namespace {

void drawBoardPicture(QPainter& painter, const Board& board, const QRectF& area,
                      const BoardColors& colors)
{
    // The cell size is a whole number of pixels, which keeps the lines between cells even.
    const Box outer = board.bounds().grown(boardRim);
    const qreal cell = std::max(
        1.0, std::floor(std::min(area.width() / outer.width(), area.height() / outer.height())));
    const QPointF origin =
        (area.center() - QPointF(board.width(), board.height()) * cell / 2).toPoint();
    const qreal rim = std::round(boardRim * cell);
    const qreal gap = cell >= 4 ? 1 : 0;

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.rim);
    const QRectF cells(origin, QSizeF(board.width(), board.height()) * cell);
    painter.drawRoundedRect(cells.adjusted(-rim, -rim, rim - gap, rim - gap), 1.6 * rim, 1.6 * rim);

    for (const CellType cellType : {CellType::Open, CellType::Fixed}) {
        painter.setBrush(cellType == CellType::Open ? colors.open : colors.fixed);
        for (const Cell place : board.cellsOf(cellType)) {
            const QPointF corner = origin + QPointF(place.column, place.row) * cell;
            painter.drawRoundedRect(QRectF(corner, QSizeF(cell - gap, cell - gap)), cell / 8,
                                    cell / 8);
        }
    }
}

void drawFigurePicture(QPainter& painter, const Outline& outline, const QRectF& area,
                       const BoardColors& colors)
{
    const Box bounds = boundsOf(outline).grown(0.1);
    const qreal unit = std::min(area.width() / bounds.width(), area.height() / bounds.height());
    painter.save();
    painter.translate(area.center() - toPointF(bounds.centre()) * unit);
    drawSilhouette(painter, outline, unit, colors);
    painter.restore();
}

} // namespace

void drawPicture(QPainter& painter, const Puzzle& puzzle, const QRectF& area,
                 const BoardColors& colors)
{
    if (puzzle.isTangram())
        drawFigurePicture(painter, puzzle.silhouette().outline(), area, colors);
    else
        drawBoardPicture(painter, puzzle.board(), area, colors);
}

void drawPicture(QPainter& painter, const BoardDraft& boardDraft, const QRectF& area,
                 const BoardColors& colors)
{
    if (const auto* grid = std::get_if<GridDraft>(&boardDraft)) {
        drawBoardPicture(painter, grid->board, area, colors);
    } else if (const auto puzzle = puzzleFrom(boardDraft)) {
        drawPicture(painter, *puzzle, area, colors);
    } else {
        const std::vector<Polygon> polygons = std::get<TangramDraft>(boardDraft).polygons();
        const std::vector<Polygon> emptyMat{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        drawFigurePicture(painter, polygons.empty() ? emptyMat : polygons, area, colors);
    }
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

} // namespace baibian::chips
