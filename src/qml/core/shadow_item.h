#pragma once

#include <QColor>
#include <QQuickItem>

namespace baibian {

/// Draws the soft shadow of a rounded rectangle that is `blur` smaller than this item on every
/// side. The middle is left out, since whatever casts the shadow covers it.
class ShadowItem : public QQuickItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(Shadow)
    Q_PROPERTY(qreal radius MEMBER m_radius NOTIFY changed FINAL)
    Q_PROPERTY(qreal blur MEMBER m_blur NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)

public:
    explicit ShadowItem(QQuickItem* parent = nullptr);

signals:
    void changed();

protected:
    QSGNode* updatePaintNode(QSGNode* oldNode, UpdatePaintNodeData* data) override;

private:
    QImage smallestShadow(int corner) const;

    qreal m_radius = 0;
    qreal m_blur = 0;
    QColor m_color;
};

} // namespace baibian
