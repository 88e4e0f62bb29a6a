#include "qml/core/shadow_item.h"

#include "paint/core/soft_shadow.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace baibian {
namespace {

// Returns one of the nine parts of a rectangle whose corners have this size.
QRectF partOf(QSizeF whole, qreal corner, int column, int row)
{
    const std::array xs{0.0, corner, whole.width() - corner, whole.width()};
    const std::array ys{0.0, corner, whole.height() - corner, whole.height()};
    return {QPointF(xs.at(column), ys.at(row)), QPointF(xs.at(column + 1), ys.at(row + 1))};
}

// Moves the edges of a rectangle in the item onto whole pixels, so that neighbours leave no seam.
QRectF onWholePixels(const QQuickItem& item, const QRectF& area)
{
    const qreal ratio = item.window()->effectiveDevicePixelRatio();
    const auto rounded = [&](QPointF point) {
        return item.mapFromScene(QPointF((item.mapToScene(point) * ratio).toPoint()) / ratio);
    };
    return {rounded(area.topLeft()), rounded(area.bottomRight())};
}

} // namespace

ShadowItem::ShadowItem(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    for (const auto signal : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, signal, this, &QQuickItem::update);
    connect(this, &ShadowItem::changed, this, &QQuickItem::update);
}

// The shadow is drawn at its smallest, and the pixels between its corners are stretched.
QSGNode* ShadowItem::updatePaintNode(QSGNode* oldNode, UpdatePaintNodeData* /*data*/)
{
    delete oldNode;
    const int corner =
        std::min(qCeil(m_radius + 2 * m_blur), qFloor(std::min(width(), height()) / 2));
    if (corner <= 0)
        return nullptr;
    const QImage image = smallestShadow(corner);
    QSGTexture* texture = window()->createTextureFromImage(image);
    auto* parts = new QSGNode;
    for (const int index : {0, 1, 2, 3, 5, 6, 7, 8}) {
        QSGImageNode* part = window()->createImageNode();
        part->setTexture(texture);
        part->setOwnsTexture(index == 8);
        part->setSourceRect(partOf(image.size(), (image.width() - 1) / 2.0, index % 3, index / 3));
        part->setRect(onWholePixels(*this, partOf(size(), corner, index % 3, index / 3)));
        parts->appendChildNode(part);
    }
    return parts;
}

QImage ShadowItem::smallestShadow(int corner) const
{
    const int pixels = 2 * qRound(corner * window()->effectiveDevicePixelRatio()) + 1;
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const qreal side = 2 * corner + 1;
    QPainterPath path;
    path.addRoundedRect(m_blur, m_blur, side - 2 * m_blur, side - 2 * m_blur, m_radius, m_radius);
    QPainter painter(&image);
    painter.scale(pixels / side, pixels / side);
    drawSoftShadow(painter, path, m_blur, m_color);
    return image;
}

} // namespace baibian
