#include "qml/core/tip_placer.h"

#include <QQuickWindow>

namespace baibian {
namespace {

QRectF sceneRectOf(const QQuickItem* item)
{
    return item->mapRectToScene(item->boundingRect());
}

// Collects the parts of the controls under `item` that lie inside `visibleArea`.
void collectControls(const QQuickItem* item, QRectF visibleArea, QList<QRectF>& controls)
{
    if (!item->isVisible())
        return;
    if (item->clip())
        visibleArea &= sceneRectOf(item);
    if (item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextInput"))
        controls.append(sceneRectOf(item) & visibleArea);
    const QList<QQuickItem*> children = item->childItems();
    for (const QQuickItem* child : children)
        collectControls(child, visibleArea, controls);
}

} // namespace

QPointF TipPlacer::placeBeside(QQuickItem* owner, QSizeF tip) const
{
    constexpr int gap = 6;
    const QQuickItem* content = owner->window()->contentItem();
    const QRectF window({}, owner->window()->size());
    QList<QRectF> controls;
    collectControls(content, window, controls);

    const QRectF own = sceneRectOf(owner);
    const QPointF centred = own.center() - QPointF(tip.width(), tip.height()) / 2;
    const qreal x = std::max(2.0, std::min(centred.x(), window.width() - tip.width() - 2));
    for (int away = gap; away < window.width(); away += gap) {
        for (const QPointF corner :
             {QPointF(x, own.top() - away - tip.height()), QPointF(x, own.bottom() + away),
              QPointF(own.left() - away - tip.width(), centred.y()),
              QPointF(own.right() + away, centred.y())}) {
            const QRectF place(corner, tip);
            const auto isCovered = [&](const QRectF& control) { return control.intersects(place); };
            if (window.contains(place) && std::ranges::none_of(controls, isCovered))
                return owner->mapFromScene(corner);
        }
    }
    return owner->mapFromScene({x, own.top() - gap - tip.height()});
}

} // namespace baibian
