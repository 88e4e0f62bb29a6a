#pragma once

#include "qml/core/painted_item.h"

namespace baibian::sliding {

/// Draws one tile of a TilePainter, its whole picture, or a plain QImage.
class PictureItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant art MEMBER m_art NOTIFY changed FINAL)
    Q_PROPERTY(int tile MEMBER m_tile NOTIFY changed FINAL)
    Q_PROPERTY(qreal radius MEMBER m_radius NOTIFY changed FINAL)

public:
    explicit PictureItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_art;
    int m_tile = 0; // Tile 0 means the whole picture.
    qreal m_radius = 0;
};

} // namespace baibian::sliding
