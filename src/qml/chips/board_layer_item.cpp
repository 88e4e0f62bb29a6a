#include "qml/chips/board_layer_item.h"

#include "paint/chips/board_picture.h"
#include "qml/core/theme.h"

namespace baibian::chips {

BoardLayerItem::BoardLayerItem(QQuickItem* parent) : PaintedItem(parent)
{
    const auto repaint = [this] { update(); };
    connect(this, &BoardLayerItem::changed, this, repaint);
    connect(&Theme::instance(), &Theme::changed, this, repaint);
}

void BoardLayerItem::paint(QPainter* painter)
{
    const auto puzzle = m_puzzle.value<std::optional<Puzzle>>();
    const auto draft = m_puzzle.value<std::shared_ptr<const BoardDraft>>();
    painter->translate(m_origin);
    if (const auto* grid = std::get_if<GridDraft>(draft.get())) {
        drawGivenChips(*painter, *grid, m_unit, false);
    } else if (puzzle && puzzle->isTangram()) {
        const Theme& theme = Theme::instance();
        drawSilhouette(*painter, puzzle->silhouette().outline(), m_unit,
                       {.open = theme.openCell(), .edge = theme.figureEdge()});
        drawSolutionOverlay(*painter, *puzzle, m_solution.value<PlacedChips>(), m_unit,
                            tangramStyles.at(m_tangramStyle));
    } else if (puzzle) {
        drawGivenChips(*painter, GridDraft::of(*puzzle), m_unit, m_isFinished);
    }
}

} // namespace baibian::chips
