#pragma once

#include "qml/core/painted_item.h"

namespace baibian {

/// Draws results as a line from the oldest to the newest, and marks the best one.
class ResultChartItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(ResultChart)
    Q_PROPERTY(QList<qreal> results MEMBER m_results NOTIFY changed FINAL)
    Q_PROPERTY(bool lowerIsBetter MEMBER m_isLowerBetter NOTIFY changed FINAL)

public:
    explicit ResultChartItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QList<qreal> m_results;
    bool m_isLowerBetter = true;
};

} // namespace baibian
