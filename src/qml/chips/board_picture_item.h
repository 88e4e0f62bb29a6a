#pragma once

#include <QQuickPaintedItem>

namespace baibian::chips {

/// A level's picture in the gallery.
class BoardPictureItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(BoardPicture)
    Q_PROPERTY(QVariant board MEMBER m_board NOTIFY changed FINAL)

public:
    explicit BoardPictureItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_board;
};

} // namespace baibian::chips
