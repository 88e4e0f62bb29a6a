#pragma once

#include "engine/sliding/board.h"

#include <QRectF>

#include <algorithm>

namespace baibian::sliding {

/// Which part of a picture the board shows. It stores no aspect ratio, so it suits a board of any
/// size.
struct Crop {
    static constexpr qreal maxZoom = 4;

    /// The centre is given in fractions of the picture's width and height.
    QPointF centre{0.5, 0.5};
    qreal zoom = 1; ///< At zoom 1, the part is as large as fits in the picture.

    /// Returns the part of the picture to show on this board, in fractions of the picture's size.
    QRectF frame(QSize picture, Size board) const
    {
        const QSizeF fitted =
            QSizeF(board.width, board.height).scaled(picture, Qt::KeepAspectRatio) / zoom;
        const QSizeF share(std::min(1.0, fitted.width() / picture.width()),
                           std::min(1.0, fitted.height() / picture.height()));
        return {QPointF(std::clamp(centre.x() - share.width() / 2, 0.0, 1 - share.width()),
                        std::clamp(centre.y() - share.height() / 2, 0.0, 1 - share.height())),
                share};
    }
};

} // namespace baibian::sliding
