#include "model/sliding/tile_model.h"

namespace baibian::sliding {

TileModel::TileModel(const SlidingSession& session, const TileInput& input,
                     const TileHintPresenter& hints, const TeachModeController& guide)
    : m_session(session), m_input(input), m_hints(hints), m_guide(guide)
{
    connect(&input, &TileInput::changed, this, &TileModel::refresh);
    // The guide signals after the hint has been updated, so one signal serves both.
    connect(&guide, &TeachModeController::changed, this, &TileModel::refresh);
}

QHash<int, QByteArray> TileModel::roleNames() const
{
    return {{NumberRole, "number"},    {HeldRole, "held"},   {PlaceRole, "place"},
            {PresentRole, "present"},  {ArrowRole, "arrow"}, {MarkedRole, "marked"},
            {FinishedRole, "finished"}};
}

QString TileModel::boardInWords() const
{
    const Board& board = m_session.position();
    const int width = board.size().width;
    QStringList rows;
    for (int row = 0; row < board.size().height; ++row) {
        QStringList tiles;
        for (int cell = row * width; cell < (row + 1) * width; ++cell)
            tiles << (cell == board.blank() ? tr("blank")
                                            : QString::number(board.tiles().at(cell)));
        rows << tr("Row %1: %2.").arg(row + 1).arg(tiles.join(", "));
    }
    return rows.join(' ');
}

void TileModel::reset()
{
    const Size size = m_session.position().size();
    m_size = {size.width, size.height};
    emit sizeChanged();

    QList<Row> rows;
    for (int tile = 1; tile <= size.cells(); ++tile)
        rows.append(Row{{NumberRole, tile}});
    setRows(rows);
}

DiffingListModel::Row TileModel::changingRoles(int row) const
{
    const Board& board = m_session.position();
    const Size size = board.size();
    const bool isLastPiece = row == size.cells() - 1;
    const int cell = isLastPiece ? row : board.cellOf(static_cast<Tile>(row + 1));
    const bool held = !isLastPiece && m_input.holds(cell);

    QString arrow;
    if (const auto move = m_guide.isGuiding() ? m_guide.shownMove() : m_hints.hintedMove();
        move && !isLastPiece && size.source(board.blank(), *move) == cell)
        arrow = std::array{"up", "down", "left", "right"}.at(static_cast<std::size_t>(*move));
    return {{HeldRole, held},
            {PlaceRole, QPointF(size.columnOf(cell), size.rowOf(cell))
                            + (held ? m_input.dragOffset() : QPointF())},
            {PresentRole, !isLastPiece || board.isSolved()},
            {ArrowRole, arrow},
            {MarkedRole, m_guide.isMarked(tileOf(row))},
            {FinishedRole, !isLastPiece && m_guide.isFinished(cell)}};
}

} // namespace baibian::sliding
