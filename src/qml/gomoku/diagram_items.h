#pragma once

#include "paint/gomoku/diagram_painter.h"
#include "qml/core/painted_item.h"

namespace baibian::gomoku {

/// Draws a whole Diagram. Without one it draws an empty board with `side` lines.
class DiagramItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant diagram MEMBER m_diagram NOTIFY changed FINAL)
    Q_PROPERTY(int side MEMBER m_side NOTIFY changed FINAL)
    Q_PROPERTY(qreal pitch READ pitch NOTIFY changed FINAL)
    Q_PROPERTY(qreal margin READ margin NOTIFY changed FINAL)

public:
    explicit DiagramItem(QQuickItem* parent = nullptr);

    qreal pitch() const { return BoardGeometry::of(m_side, width()).pitch; }
    qreal margin() const { return BoardGeometry::of(m_side, width()).margin; }
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_diagram;
    int m_side = usualGomoku.width;
};

/// Draws one DiagramPoint in its middle. Without one it draws a stone of the colour `mark`.
class PointItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant point MEMBER m_point NOTIFY changed FINAL)
    Q_PROPERTY(QString mark MEMBER m_mark NOTIFY changed FINAL)
    Q_PROPERTY(qreal pitch MEMBER m_pitch NOTIFY changed FINAL)

public:
    explicit PointItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_point;
    QString m_mark; // It is "X" for black, "O" for white, or empty.
    qreal m_pitch = 0;
};

} // namespace baibian::gomoku
