#pragma once

#include "qml/core/painted_item.h"

namespace baibian::tictactoe {

/// Draws an X, an O or the line through a winning row, as far as `progress`, as if with a pen.
class StrokeItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString mark MEMBER m_mark NOTIFY markChanged FINAL)
    Q_PROPERTY(QPointF from MEMBER m_from NOTIFY changed FINAL)
    Q_PROPERTY(QPointF to MEMBER m_to NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)
    Q_PROPERTY(qreal thickness MEMBER m_thickness NOTIFY changed FINAL)
    Q_PROPERTY(qreal progress MEMBER m_progress NOTIFY changed FINAL)

public:
    explicit StrokeItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void markChanged();
    void changed();

private:
    QPainterPath path() const;

    QString m_mark; // If the mark is empty, the item draws the line from `from` to `to`.
    QPointF m_from;
    QPointF m_to;
    QColor m_color;
    qreal m_thickness = 1;
    qreal m_progress = 1;
};

} // namespace baibian::tictactoe
