#pragma once

#include "qml/chips/board_picture_item.h"

namespace baibian::chips {

/// Draws one cell of the level grid: the path through it, and the level's card with its picture,
/// title and number. It is one opaque picture, so that scrolling the grid only copies pixels.
class LevelCellItem : public baibian::chips::BoardPictureItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QPointF toPrevious MEMBER m_toPrevious NOTIFY cellChanged FINAL)
    Q_PROPERTY(QPointF toNext MEMBER m_toNext NOTIFY cellChanged FINAL)
    Q_PROPERTY(bool doneToPrevious MEMBER m_isDoneToPrevious NOTIFY cellChanged FINAL)
    Q_PROPERTY(bool doneToNext MEMBER m_isDoneToNext NOTIFY cellChanged FINAL)
    Q_PROPERTY(bool hasCard MEMBER m_hasCard NOTIFY cellChanged FINAL)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY cellChanged FINAL)
    Q_PROPERTY(int number MEMBER m_number NOTIFY cellChanged FINAL)
    Q_PROPERTY(bool chosen MEMBER m_isChosen NOTIFY cellChanged FINAL)
    Q_PROPERTY(bool hovered MEMBER m_isHovered NOTIFY cellChanged FINAL)
    Q_PROPERTY(bool hasCursor MEMBER m_hasCursor NOTIFY cellChanged FINAL)
    Q_PROPERTY(int cardMargin MEMBER cardMargin CONSTANT FINAL)
    Q_PROPERTY(int pictureMargin MEMBER pictureMargin CONSTANT FINAL)

public:
    /// This is the distance from the cell's edges to the card.
    static constexpr int cardMargin = 11;
    /// This is the distance from the card's edges to its square picture.
    static constexpr int pictureMargin = 10;

    explicit LevelCellItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void cellChanged();

protected:
    QColor background() const override;

private:
    void drawPath(QPainter& painter, QPointF direction, bool isDone) const;
    void drawTitle(QPainter& painter, const QRectF& area) const;
    void drawNumber(QPainter& painter, QPointF corner) const;

    // These four are the roles of the same names in LevelPathModel.
    QPointF m_toPrevious;
    QPointF m_toNext;
    bool m_isDoneToPrevious = false;
    bool m_isDoneToNext = false;

    bool m_hasCard = false;
    QString m_title;
    int m_number = 0;
    bool m_isChosen = false;
    bool m_isHovered = false;
    bool m_hasCursor = false;
};

} // namespace baibian::chips
