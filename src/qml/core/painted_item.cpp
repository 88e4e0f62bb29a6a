#include "qml/core/painted_item.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace baibian {

PaintedItem::PaintedItem(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
}

void PaintedItem::geometryChange(const QRectF& newGeometry, const QRectF& oldGeometry)
{
    QQuickItem::geometryChange(newGeometry, oldGeometry);
    if (newGeometry.size() != oldGeometry.size())
        update();
}

void PaintedItem::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged
        || (change == ItemVisibleHasChanged && m_waitsToBeShown))
        update();
}

QSGNode* PaintedItem::updatePaintNode(QSGNode* oldNode, UpdatePaintNodeData* /*data*/)
{
    const qreal ratio = window()->effectiveDevicePixelRatio();
    const bool isOpaque = background().alphaF() == 1;
    // An opaque picture is rounded up, so that it leaves no gap between itself and a neighbour.
    const QSize wholeSize = isOpaque ? QSize(qCeil(width() * ratio), qCeil(height() * ratio))
                                     : (size() * ratio).toSize();
    const QTransform toPixels = QTransform::fromScale(ratio, ratio);
    const QRect pixels = toPixels.mapRect(paintedArea()).toAlignedRect() & QRect({}, wholeSize);
    m_waitsToBeShown = !isVisible();
    if (m_waitsToBeShown || pixels.isEmpty()) {
        delete oldNode;
        return nullptr;
    }

    QImage image(pixels.size(),
                 isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    image.fill(background());
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform,
                           antialiasing());
    painter.translate(-pixels.topLeft());
    painter.scale(ratio, ratio);
    paint(&painter);
    painter.end();

    auto* node =
        oldNode != nullptr ? dynamic_cast<QSGImageNode*>(oldNode) : window()->createImageNode();
    node->setTexture(window()->createTextureFromImage(image));
    node->setOwnsTexture(true);
    // Without OpenGL, filtering is slow and would blur an item that lies between two pixels.
    const bool isSoftware = QQuickWindow::graphicsApi() == QSGRendererInterface::Software;
    node->setFiltering(isSoftware ? QSGTexture::Nearest : QSGTexture::Linear);
    node->setSourceRect(image.rect());
    node->setRect({QPointF(pixels.topLeft()) / ratio, QSizeF(pixels.size()) / ratio});
    return node;
}

} // namespace baibian
