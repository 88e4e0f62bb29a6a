#pragma once

#include <QQuickPaintedItem>

namespace baibian {

/// Draws the soft shadow of a rounded rectangle that is `blur` smaller than this item on every
/// side.
class ShadowItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(Shadow)
    Q_PROPERTY(qreal radius MEMBER m_radius NOTIFY changed FINAL)
    Q_PROPERTY(qreal blur MEMBER m_blur NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)

public:
    explicit ShadowItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    qreal m_radius = 0;
    qreal m_blur = 0;
    QColor m_color;
};

} // namespace baibian
