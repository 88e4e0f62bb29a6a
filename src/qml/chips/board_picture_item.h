#pragma once

#include "qml/core/painted_item.h"

namespace baibian::chips {

/// Draws a thumbnail of a level or a draft, with the chips of `solution` on it.
class BoardPictureItem : public baibian::PaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(BoardPicture)
    Q_PROPERTY(QVariant puzzle MEMBER m_puzzle NOTIFY changed FINAL)
    Q_PROPERTY(QVariant solution MEMBER m_solution NOTIFY changed FINAL)
    Q_PROPERTY(bool finished MEMBER m_isFinished NOTIFY changed FINAL)

public:
    explicit BoardPictureItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

protected:
    void drawPictureIn(QPainter& painter, const QRectF& area) const;

private:
    QVariant m_puzzle;
    QVariant m_solution;
    bool m_isFinished = false; // The open parts are then drawn in gold.
};

} // namespace baibian::chips
