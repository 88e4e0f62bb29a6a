#pragma once

#include "qml/core/painted_item.h"

namespace baibian::chips {

/// Lights or shades an area of the board. It places itself over that area, in a parent whose origin
/// is the board's corner.
class AreaMarkItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(AreaMark)
    Q_PROPERTY(QVariant area MEMBER m_area NOTIFY changed FINAL)
    Q_PROPERTY(qreal cellSize MEMBER m_cellSize NOTIFY changed FINAL)
    Q_PROPERTY(bool lit MEMBER m_isLit NOTIFY changed FINAL)

public:
    explicit AreaMarkItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    void followArea();

    QVariant m_area;
    qreal m_cellSize = 1;
    bool m_isLit = false;
};

} // namespace baibian::chips
