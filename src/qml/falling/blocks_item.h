#pragma once

#include "qml/core/painted_item.h"

namespace baibian::falling {

/// Draws rows of letters, joined by '/', as coloured blocks that fill the item.
class BlocksItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString cells MEMBER m_cells NOTIFY changed FINAL)
    Q_PROPERTY(Look look MEMBER m_look NOTIFY changed FINAL)
    Q_PROPERTY(bool patterned MEMBER m_isPatterned NOTIFY changed FINAL)

public:
    enum Look { Solid, Ghost, Outline, Flash };
    Q_ENUM(Look)

    explicit BlocksItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QString m_cells;
    Look m_look = Solid;
    bool m_isPatterned = false;
};

} // namespace baibian::falling
