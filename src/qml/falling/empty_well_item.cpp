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

    painter->setRenderHint(QPainter::Antialiasing, false);
    for (int left = m_cell; left < width(); left += m_cell)
        painter->fillRect(QRectF(left, 0, 1, height()), theme.wellLine());
    for (int top = m_cell; top < height(); top += m_cell)
        painter->fillRect(QRectF(0, top, width(), 1), theme.wellLine());
}

// The well lies on its rim, which shows at the rounded corners.
QColor EmptyWellItem::background() const
{
    return Theme::instance().boardRim();
}

} // namespace baibian::falling
