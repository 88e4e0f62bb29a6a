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
    const QColor thumbnailCell = m_isFinished ? theme.gold() : theme.smallOpenCell();
    const BoardColors colors{theme.boardRim(), m_unit == 0 ? thumbnailCell : theme.openCell(),
                             theme.fixedCell(), theme.figureEdge()};
    const auto puzzle = m_puzzle.value<std::optional<Puzzle>>();
    const auto draft = m_puzzle.value<std::shared_ptr<const BoardDraft>>();
    const auto solution = m_solution.value<PlacedChips>();
    if (m_unit == 0) {
        if (draft)
            drawPicture(*painter, *draft, boundingRect(), colors);
        else if (puzzle)
            drawPicture(*painter, *puzzle, solution, boundingRect(), colors);
        return;
    }

    painter->translate(m_origin);
    if (const auto* grid = std::get_if<GridDraft>(draft.get())) {
        drawGivenChips(*painter, *grid, m_unit, false);
    } else if (puzzle && puzzle->isTangram()) {
        drawSilhouette(*painter, puzzle->silhouette().outline(), m_unit, colors);
        drawGuide(*painter, *puzzle, solution, m_unit, tangramStyles.at(m_guideStyle));
    } else if (puzzle) {
        drawGivenChips(*painter, GridDraft::of(*puzzle), m_unit, m_isFinished);
    }
}

} // namespace baibian::chips
