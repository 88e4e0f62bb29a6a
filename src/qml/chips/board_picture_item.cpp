#include "qml/chips/board_picture_item.h"

#include "paint/chips/board_picture.h"
#include "qml/core/theme.h"

namespace baibian::chips {

BoardPictureItem::BoardPictureItem(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    const auto repaint = [this] { update(); };
    connect(this, &BoardPictureItem::changed, this, repaint);
    connect(&Theme::instance(), &Theme::changed, this, repaint);
}

void BoardPictureItem::paint(QPainter* painter)
{
    const Theme& theme = Theme::instance();
    const BoardColors colors{theme.boardRim(),
                             m_unit == 0 ? theme.smallOpenCell() : theme.openCell(),
                             theme.fixedCell(), theme.figureEdge()};
    const auto puzzle = m_puzzle.value<std::optional<Puzzle>>();
    if (const auto boardDraft = m_puzzle.value<std::shared_ptr<const BoardDraft>>()) {
        drawPicture(*painter, *boardDraft, boundingRect(), colors);
    } else if (puzzle && m_unit == 0) {
        drawPicture(*painter, *puzzle, boundingRect(), colors);
    } else if (puzzle && puzzle->isTangram()) {
        painter->translate(m_origin);
        drawSilhouette(*painter, puzzle->silhouette().outline(), m_unit, colors);
    }
}

} // namespace baibian::chips
