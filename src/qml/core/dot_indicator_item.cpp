#include "qml/core/dot_indicator_item.h"

#include "qml/core/theme.h"

#include <QPainter>

namespace baibian {

DotIndicatorItem::DotIndicatorItem(QQuickItem* parent) : PaintedItem(parent)
{
    setAntialiasing(true);
    const auto refresh = [this] {
        setImplicitSize(std::max(0, m_count * (m_size + spacing()) - spacing()), m_size);
        update();
    };
    connect(this, &DotIndicatorItem::changed, this, refresh);
    connect(&Theme::instance(), &Theme::changed, this, refresh);
}

void DotIndicatorItem::paint(QPainter* painter)
{
    const QColor color = m_color.isValid() ? m_color : Theme::instance().mutedText();
    painter->setPen(color);
    for (int index = 0; index < m_count; ++index) {
        const bool isFilled = index < m_filled;
        painter->setOpacity(isFilled ? 1 : 0.55);
        painter->setBrush(isFilled ? QBrush(color) : QBrush());
        painter->drawEllipse(
            QRectF(index * (m_size + spacing()) + 0.5, 0.5, m_size - 1, m_size - 1));
    }
}

} // namespace baibian
