#pragma once

#include <QPainter>
#include <QQuickItem>

namespace baibian {

/// An item that is drawn with QPainter. It stands in for QQuickPaintedItem, which under the
/// software renderer keeps every picture twice and also paints items that are hidden.
class PaintedItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit PaintedItem(QQuickItem* parent = nullptr);

    /// Draws the item over its background. Call update() to have it drawn again.
    virtual void paint(QPainter* painter) = 0;

protected:
    /// An item with an opaque background is quicker to show, since nothing under it is drawn.
    virtual QColor background() const { return Qt::transparent; }
    /// Returns the part of the item that paint() draws in. Only that part is stored and shown.
    virtual QRectF paintedArea() const { return boundingRect(); }

    void geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    QSGNode* updatePaintNode(QSGNode* oldNode, UpdatePaintNodeData* data) override;

private:
    bool m_waitsToBeShown = false;
};

} // namespace baibian
