#pragma once

#include "qml/core/painted_item.h"

namespace baibian {

/// Draws one of the icons in data/icons, in a single colour.
class IconItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(Icon)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)

public:
    explicit IconItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QString m_name;
    QColor m_color;
};

} // namespace baibian
