#include "paint/chips/board_picture.h"

#include "engine/chips/layout.h"

#include <algorithm>
#include <cmath>

namespace baibian::chips {

void drawBoardPicture(QPainter& painter, const Board& board, const QRectF& area,
                      const BoardColors& colors)
{
    // Whole pixels keep the lines between cells even.
    const Box outer = board.bounds().grown(boardRim);
    const qreal cell = std::max(
        1.0, std::floor(std::min(area.width() / outer.width(), area.height() / outer.height())));
    const QPointF origin =
        (area.center() - QPointF(board.width(), board.height()) * cell / 2).toPoint();
    const qreal rim = std::round(boardRim * cell);
    const qreal gap = cell >= 6 ? 1 : 0;

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.rim);
    const QRectF cells(origin, QSizeF(board.width(), board.height()) * cell);
    painter.drawRoundedRect(cells.adjusted(-rim, -rim, rim - gap, rim - gap), 1.6 * rim, 1.6 * rim);

    for (const Ground ground : {Ground::Open, Ground::Fixed}) {
        painter.setBrush(ground == Ground::Open ? colors.open : colors.fixed);
        for (const Cell place : board.cellsOf(ground)) {
            const QPointF corner = origin + QPointF(place.column, place.row) * cell;
            painter.drawRoundedRect(QRectF(corner, QSizeF(cell - gap, cell - gap)), cell / 8,
                                    cell / 8);
        }
    }
}

} // namespace baibian::chips
