#include "qml/chips/worksheet_page_item.h"

#include "paint/chips/worksheet/worksheet.h"

#include <QPainter>

namespace baibian::chips {

WorksheetPageItem::WorksheetPageItem(QQuickItem* parent) : PaintedItem(parent)
{
    setAntialiasing(true);
    connect(this, &WorksheetPageItem::changed, this, [this] { update(); });
}

void WorksheetPageItem::paint(QPainter* painter)
{
    painter->fillRect(boundingRect(), Qt::white);
    const auto worksheet = m_worksheet.value<SharedWorksheet>();
    if (!worksheet || m_page < 0 || m_page >= worksheet->pageCount())
        return;
    const qreal pixelsPerMillimetre = width() / worksheet->paperSize().width();
    painter->scale(pixelsPerMillimetre, pixelsPerMillimetre);
    worksheet->drawPage(*painter, m_page);
}

} // namespace baibian::chips
