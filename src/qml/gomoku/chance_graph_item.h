#pragma once

#include "qml/core/painted_item.h"

namespace baibian::gomoku {

/// Draws Black's chance to win over a game, as a dark area under a light one. A negative chance is
/// not known yet.
class ChanceGraphItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<qreal> chances MEMBER m_chances NOTIFY changed FINAL)
    Q_PROPERTY(QList<int> turningPoints MEMBER m_turningPoints NOTIFY changed FINAL)
    Q_PROPERTY(int current MEMBER m_current NOTIFY changed FINAL)

public:
    explicit ChanceGraphItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QList<qreal> m_chances;
    QList<int> m_turningPoints;
    int m_current = 0;
};

} // namespace baibian::gomoku
