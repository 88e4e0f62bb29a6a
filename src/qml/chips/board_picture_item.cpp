#include "qml/chips/board_picture_item.h"

#include "model/core/theme.h"
#include "paint/chips/board_picture.h"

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
    if (const auto board = m_board.value<std::optional<Board>>()) {
        drawBoardPicture(*painter, *board, boundingRect(),
                         {theme.boardRim(), theme.openCell(), theme.fixedCell()});
    }
}

} // namespace baibian::chips
