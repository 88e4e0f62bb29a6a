#pragma once

#include "paint/chips/chip_painter.h"
#include "qml/core/painted_item.h"

namespace baibian::chips {

/// Draws a chip, or its ghost, in the middle of this item. It rotates the path and not the item,
/// which keeps edges smooth without a GPU.
class ChipItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant art MEMBER m_art NOTIFY changed FINAL)
    Q_PROPERTY(bool ghost MEMBER m_isGhost NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)
    Q_PROPERTY(qreal cellSize MEMBER m_cellSize NOTIFY changed FINAL)
    Q_PROPERTY(qreal degrees MEMBER m_degrees NOTIFY changed FINAL)
    Q_PROPERTY(qreal flip MEMBER m_flip NOTIFY changed FINAL)
    Q_PROPERTY(qreal lift MEMBER m_lift NOTIFY changed FINAL)
    Q_PROPERTY(QColor halo MEMBER m_halo NOTIFY changed FINAL)
    Q_PROPERTY(bool haloIsDashed MEMBER m_haloIsDashed NOTIFY changed FINAL)
    Q_PROPERTY(QVariant overlap MEMBER m_overlap NOTIFY changed FINAL)

public:
    explicit ChipItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    QRectF paintedArea() const override;

private:
    ChipAppearance appearance() const;

    QVariant m_art;
    bool m_isGhost = false;
    QColor m_color;
    qreal m_cellSize = 1;
    qreal m_degrees = 0;
    qreal m_flip = 1;
    qreal m_lift = 0;
    QColor m_halo = Qt::transparent;
    bool m_haloIsDashed = false;
    QVariant m_overlap;
};

} // namespace baibian::chips
