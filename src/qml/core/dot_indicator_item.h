#pragma once

#include "qml/core/painted_item.h"

namespace baibian {

/// Draws a row of `count` dots, of which the first `filled` are solid and the others are rings.
class DotIndicatorItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(DotIndicator)
    Q_PROPERTY(int filled MEMBER m_filled NOTIFY changed FINAL)
    Q_PROPERTY(int count MEMBER m_count NOTIFY changed FINAL)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed FINAL)
    Q_PROPERTY(int size MEMBER m_size NOTIFY changed FINAL)

public:
    explicit DotIndicatorItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    int spacing() const { return qRound(m_size / 3.0); }

    int m_filled = 0;
    int m_count = 0;
    QColor m_color; // While it is invalid, the dots have the colour of muted text.
    int m_size = 7;
};

} // namespace baibian
