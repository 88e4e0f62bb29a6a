#include "qml/falling/empty_well_item.h"

#include "qml/core/theme.h"

namespace baibian::falling {

EmptyWellItem::EmptyWellItem(QQuickItem* parent) : PaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &EmptyWellItem::changed, this, [this] { update(); });
    connect(&Theme::instance(), &Theme::changed, this, [this] { update(); });
}

void EmptyWellItem::paint(QPainter* painter)
{
    const Theme& theme = Theme::instance();
    const qreal radius = 0.17 * m_cell;
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme.well());
    painter->drawRoundedRect(boundingRect(), radius, radius);
    if (!m_showsLines || m_cell <= 0)
        return;

    // A line is a whole number of the screen's pixels wide, so that all look alike at any scale.
    const qreal ratio = painter->deviceTransform().m11();
    const qreal thickness = std::max(1.0, std::floor(ratio)) / ratio;
    painter->setRenderHint(QPainter::Antialiasing, false);
    for (int left = m_cell; left < width(); left += m_cell)
        painter->fillRect(QRectF(qRound(left * ratio) / ratio, 0, thickness, height()),
                          theme.wellLine());
    for (int top = m_cell; top < height(); top += m_cell)
        painter->fillRect(QRectF(0, qRound(top * ratio) / ratio, width(), thickness),
                          theme.wellLine());
}

// The well lies on its rim, which shows at the rounded corners.
QColor EmptyWellItem::background() const
{
    return Theme::instance().boardRim();
}

} // namespace baibian::falling
