#include "model/falling/well_model.h"

namespace baibian::falling {
namespace {

QString cellsOf(Kind kind)
{
    return QString::fromStdString(drawingOf({kind}));
}

} // namespace

WellModel::WellModel(const Runner& runner, const Guide& guide) : m_runner(runner)
{
    setRows(QList<Row>(shownRows()));
    connect(&runner, &Runner::positionChanged, this, &WellModel::followPosition);
    connect(&runner, &Runner::moved, this, &WellModel::followPiece);
    connect(&runner, &Runner::locked, this, [this](const Move& move) {
        m_lastLocked.set(move.piece);
        if (position().lastClear.rows == 0)
            emit landed();
    });
    connect(&guide, &Guide::changed, this, [this, &guide] { m_hint.set(guide.target()); });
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

RoleTable::Row WellModel::changingRoles(int row) const
{
    const auto& clearing = m_runner.controller().clearing();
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
    const Controller& controller = m_runner.controller();
    const Piece& piece = controller.flight().piece();
    const bool isInPlay = !position().isFinished();
    m_piece.set(isInPlay ? std::optional(piece) : std::nullopt);
    m_ghost.set(isInPlay && position().rules().hasGhost
                    ? std::optional(dropped(position().well(), piece))
                    : std::nullopt);

    const bool isHoldUsed = controller.flight().move.usedHold;
    if (std::exchange(m_showsHoldUsed, isHoldUsed) != isHoldUsed)
        emit queueChanged();

    const auto& clearing = controller.clearing();
    if (std::exchange(m_showsClearing, clearing.has_value()) && !clearing)
        refresh();
    const qreal progress = clearing ? qreal(clearing->ticksDone) / Clearing::ticks : 0;
    if (std::exchange(m_clearProgress, progress) != progress)
        emit clearProgressChanged();
}

} // namespace baibian::falling
