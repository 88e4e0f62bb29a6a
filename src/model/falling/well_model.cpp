#include "model/falling/well_model.h"

namespace baibian::falling {
namespace {

QString cellsOf(PieceKind kind)
{
    return QString::fromStdString(drawingOf({kind}));
}

} // namespace

WellModel::WellModel(const GameLoop& loop, const PieceHintPresenter& hints) : m_loop(loop)
{
    setRows(QList<Row>(shownRows()));
    connect(&loop, &GameLoop::positionChanged, this, &WellModel::followPosition);
    connect(&loop, &GameLoop::moved, this, &WellModel::followPiece);
    connect(&loop, &GameLoop::locked, this, [this](const Move& move) {
        m_lastLocked.set(move.piece);
        if (position().lastClear.rows == 0)
            emit landed();
    });
    connect(&hints, &PieceHintPresenter::changed, this,
            [this, &hints] { m_hint.set(hints.target()); });
}

QStringList WellModel::next() const
{
    const Position shown = positionInView();
    QStringList pieces;
    for (int index = 0; index < shown.rules().preview; ++index)
        pieces.append(cellsOf(shown.next(index)));
    return pieces;
}

QString WellModel::held() const
{
    const auto kind = positionInView().held;
    return kind ? cellsOf(*kind) : QString();
}

QHash<int, QByteArray> WellModel::roleNames() const
{
    return {{CellsRole, "cells"}, {ClearingRole, "clearing"}, {DropRole, "drop"}};
}

DiffingListModel::Row WellModel::changingRoles(int row) const
{
    const auto& clearing = m_loop.controller().clearing();
    const Stack& stack = clearing ? clearing->stack : position().stack;
    int drop = 0;
    for (int below = 0; below < row; ++below)
        drop += stack.isFull(below) ? 1 : 0;
    return {{CellsRole, QString::fromStdString(std::string(stack.row(row)))},
            {ClearingRole, stack.isFull(row)},
            {DropRole, drop}};
}

void WellModel::followPosition()
{
    refresh();
    followPiece();
    emit queueChanged();
}

void WellModel::followPiece()
{
    const InputController& controller = m_loop.controller();
    const Piece& piece = controller.activePiece().piece();
    const bool isInPlay = !position().isFinished();
    m_piece.set(isInPlay ? std::optional(piece) : std::nullopt);
    m_ghost.set(isInPlay && position().rules().hasGhost
                    ? std::optional(dropped(position().well(), piece))
                    : std::nullopt);

    const bool isHoldUsed = controller.activePiece().move.usedHold;
    if (std::exchange(m_showsHoldUsed, isHoldUsed) != isHoldUsed)
        emit queueChanged();

    const auto& clearing = controller.clearing();
    if (std::exchange(m_showsClearing, clearing.has_value()) && !clearing)
        refresh();
    const qreal progress = clearing ? qreal(clearing->ticksDone) / ClearAnimation::ticks : 0;
    if (std::exchange(m_clearProgress, progress) != progress)
        emit clearProgressChanged();
}

} // namespace baibian::falling
