#pragma once

#include "qml/core/painted_item.h"

namespace baibian::chips {

/// Draws the parts of the board in play that are not cells: a grid's given chips, or a tangram's
/// figure. The board's corner is at `origin`, and `unit` is the size of a cell.
class BoardLayerItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(BoardLayer)
    Q_PROPERTY(QVariant puzzle MEMBER m_puzzle NOTIFY changed FINAL)
    Q_PROPERTY(QVariant solution MEMBER m_solution NOTIFY changed FINAL)
    Q_PROPERTY(int tangramStyle MEMBER m_tangramStyle NOTIFY changed FINAL)
    Q_PROPERTY(bool finished MEMBER m_isFinished NOTIFY changed FINAL)
    Q_PROPERTY(qreal unit MEMBER m_unit NOTIFY changed FINAL)
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY changed FINAL)

public:
    explicit BoardLayerItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_puzzle;
    QVariant m_solution; // This is the solution that the tangram's style reveals.
    int m_tangramStyle = 0;
    bool m_isFinished = false; // The given chips are then as bright as the others.
    qreal m_unit = 1;
    QPointF m_origin;
};

} // namespace baibian::chips
