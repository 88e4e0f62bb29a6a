#pragma once

#include "qml/core/painted_item.h"

namespace baibian::chips {

/// Draws one page of a worksheet as it will be printed, scaled to the item's width.
class WorksheetPageItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(WorksheetPagePicture)
    Q_PROPERTY(QVariant worksheet MEMBER m_worksheet NOTIFY changed FINAL)
    Q_PROPERTY(int page MEMBER m_page NOTIFY changed FINAL)

public:
    explicit WorksheetPageItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_worksheet;
    int m_page = 0;
};

} // namespace baibian::chips
