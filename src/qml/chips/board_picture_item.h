#pragma once

#include <QQuickPaintedItem>

namespace baibian::chips {

/// Draws a thumbnail of a level or a draft, with the chips of `solution` on it.
///
/// If `unit` is set, it instead draws the parts of a real board that are not cells, at that scale
/// and starting at `origin`: the given chips, or a tangram's figure in the style `guideStyle`.
class BoardPictureItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_NAMED_ELEMENT(BoardPicture)
    Q_PROPERTY(QVariant puzzle MEMBER m_puzzle NOTIFY changed FINAL)
    Q_PROPERTY(QVariant solution MEMBER m_solution NOTIFY changed FINAL)
    Q_PROPERTY(int guideStyle MEMBER m_guideStyle NOTIFY changed FINAL)
    Q_PROPERTY(bool finished MEMBER m_isFinished NOTIFY changed FINAL)
    Q_PROPERTY(qreal unit MEMBER m_unit NOTIFY changed FINAL)
    Q_PROPERTY(QPointF origin MEMBER m_origin NOTIFY changed FINAL)

public:
    explicit BoardPictureItem(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_puzzle;
    QVariant m_solution;
    int m_guideStyle = 0;
    // A finished thumbnail shows its open parts in gold, and a finished board its given chips
    // bright.
    bool m_isFinished = false;
    qreal m_unit = 0;
    QPointF m_origin;
};

} // namespace baibian::chips
