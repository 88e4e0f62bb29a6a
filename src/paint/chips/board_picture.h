#pragma once

#include "engine/chips/board.h"

#include <QMetaType>
#include <QPainter>

#include <optional>

namespace baibian::chips {

struct BoardColors {
    QColor rim;
    QColor open;
    QColor fixed;
};

/// A small picture of an empty board, as large as fits in the middle of `area`.
void drawBoardPicture(QPainter& painter, const Board& board, const QRectF& area,
                      const BoardColors& colors);

} // namespace baibian::chips

Q_DECLARE_METATYPE(std::optional<baibian::chips::Board>)
