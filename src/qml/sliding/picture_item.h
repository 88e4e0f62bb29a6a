#pragma once

#include <QQuickPaintedItem>

namespace baibian::sliding {

/// Draws a TileArt, either one tile of it or all of it, or else a plain QImage.
class PictureItem : public QQuickPaintedItem {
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
    int m_tile = 0; // 0 for the whole picture.
    qreal m_radius = 0;
};

} // namespace baibian::sliding
