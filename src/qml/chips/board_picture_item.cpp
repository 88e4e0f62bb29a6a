#include "qml/chips/board_picture_item.h"

#include "paint/chips/board_picture.h"
#include "qml/core/theme.h"

namespace baibian::chips {

BoardPictureItem::BoardPictureItem(QQuickItem* parent) : PaintedItem(parent)
{
    const auto repaint = [this] { update(); };
    connect(this, &BoardPictureItem::changed, this, repaint);
    connect(&Theme::instance(), &Theme::changed, this, repaint);
}

void BoardPictureItem::paint(QPainter* painter)
{
    drawPictureIn(*painter, boundingRect());
}

void BoardPictureItem::drawPictureIn(QPainter& painter, const QRectF& area) const
{
    const Theme& theme = Theme::instance();
    const BoardColors colors{theme.boardRim(), m_isFinished ? theme.gold() : theme.smallOpenCell(),
                             theme.fixedCell(), theme.figureEdge()};
    if (const auto draft = m_puzzle.value<std::shared_ptr<const BoardDraft>>())
        drawPicture(painter, *draft, area, colors);
    else if (const auto puzzle = m_puzzle.value<std::optional<Puzzle>>())
        drawPicture(painter, *puzzle, m_solution.value<PlacedChips>(), area, colors);
}

} // namespace baibian::chips
