#pragma once

#include <QQuickPaintedItem>

namespace baibian::chips {

/// Draws a thumbnail of a level or a draft. If `unit` is set, it draws a tangram silhouette at that
/// scale, starting at `origin`.
class BoardPictureItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(BoardPicture)
    Q_PROPERTY(QVariant puzzle MEMBER m_puzzle NOTIFY changed FINAL)
    Q_PROPERTY(qreal unit MEMBER m_unit NOTIFY changed FINAL)
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY changed FINAL)

public:
    explicit BoardPictureItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_puzzle;
    qreal m_unit = 0;
    QPointF m_origin;
};

} // namespace baibian::chips
