#pragma once

#include "engine/falling/piece.h"

#include <QObject>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace baibian::falling {

/// The shape and place of one piece for QML to draw in the well. It may be empty.
class DrawnPiece : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString cells READ cells NOTIFY changed FINAL)
    Q_PROPERTY(QRectF area READ area NOTIFY changed FINAL)

public:
    void set(const std::optional<Piece>& piece);

    /// Returns the piece as rows of letters, joined by '/'.
    QString cells() const;
    /// Returns the piece's bounding box in cells, with y upward from the floor.
    QRectF area() const;

signals:
    void changed();

private:
    std::optional<Piece> m_piece;
};

} // namespace baibian::falling
