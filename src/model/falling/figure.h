#pragma once

#include "engine/falling/piece.h"

#include <QObject>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace baibian::falling {

/// A piece to be drawn in the well, or none.
class Figure : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The well owns them")
    Q_PROPERTY(QString cells READ cells NOTIFY changed FINAL)
    Q_PROPERTY(QRectF area READ area NOTIFY changed FINAL)

public:
    void set(const std::optional<Piece>& piece);

    /// Rows of letters, joined by '/'.
    QString cells() const;
    /// In cells, with y upward from the floor.
    QRectF area() const;

signals:
    void changed();

private:
    std::optional<Piece> m_piece;
};

} // namespace baibian::falling
