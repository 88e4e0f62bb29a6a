#pragma once

#include "qml/core/painted_item.h"

namespace baibian::falling {

/// Draws the inside of a well with its grid lines. It is one opaque picture, because the software
/// renderer spends time on every separate line in every frame.
class EmptyWellItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int cell MEMBER m_cell NOTIFY changed FINAL)
    Q_PROPERTY(bool showsLines MEMBER m_showsLines NOTIFY changed FINAL)

public:
    explicit EmptyWellItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    QColor background() const override;

private:
    int m_cell = 0; // This is the side of one cell in pixels.
    bool m_showsLines = true;
};

} // namespace baibian::falling
