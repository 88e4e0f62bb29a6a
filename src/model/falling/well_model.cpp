#include "model/falling/well_model.h"

#include "model/falling/game_loop.h"

namespace baibian::falling {

WellModel::WellModel()
{
    setRows(QList<Row>(shownRows()));
}

void WellModel::show(const Position& position, const std::optional<Move>& move)
{
    const bool hasNewStack = position.stack != m_position.stack;
    m_position = position;
    if (hasNewStack)
        refresh();
    showPiece(move);
    showQueue();
    emit dangerChanged();
}

void WellModel::follow(const GameLoop& loop, Side side)
{
    const InputController& controller = loop.controller(side);
    const auto activeMove = [&controller] {
        return controller.position().isFinished() ? std::nullopt
                                                  : std::optional(controller.activePiece().move);
    };
    connect(&loop, &GameLoop::positionChanged, this,
            [=, this, &controller] { show(controller.position(), activeMove()); });
    connect(&loop, &GameLoop::moved, this, [=, this](Side mover) {
        if (mover == side)
            showPiece(activeMove());
    });
    connect(&loop, &GameLoop::locked, this, [=, this](Side mover, const Move& move) {
        if (mover == side)
            showLock(move.piece);
    });
}

QString WellModel::landingText() const
{
    if (!m_landing)
        return {};
    const int first = m_landing->left() + 1;
    const int last = m_landing->left() + m_landing->shape().width;
    const QString place =
        first == last ? tr("column %1").arg(first) : tr("columns %1 to %2").arg(first).arg(last);
    return tr("%1, %2, lands on row %3")
        .arg(QChar(letterOf(m_landing->kind)), place)
        .arg(m_landing->bottom() + 1);
}

QHash<int, QByteArray> WellModel::roleNames() const
{
    return {{CellsRole, "cells"}};
}

DiffingListModel::Row WellModel::changingRoles(int row) const
{
    return {{CellsRole, QString::fromStdString(std::string(m_position.stack.row(row)))}};
}

void WellModel::showPiece(const std::optional<Move>& move)
{
    m_piece.set(move ? std::optional(move->piece) : std::nullopt);
    const auto landing =
        move ? std::optional(dropped(m_position.well(), move->piece)) : std::nullopt;
    m_ghost.set(m_position.rules().hasGhost ? landing : std::nullopt);
    if (std::exchange(m_landing, landing) != landing)
        emit landingChanged();
    if (const bool isUsed = move && move->usedHold; std::exchange(m_isHoldUsed, isUsed) != isUsed)
        showQueue();
}

void WellModel::showQueue()
{
    const auto drawing = [](PieceKind kind) { return QString::fromStdString(drawingOf({kind})); };
    const Position shown = m_isHoldUsed ? m_position.afterHold() : m_position;
    m_next.clear();
    for (const PieceKind kind : shown.upcoming(preview()))
        m_next.append(drawing(kind));
    m_held = shown.held ? drawing(*shown.held) : QString();
    emit queueChanged();
}

// This runs while the position from before the lock is still showing.
void WellModel::showLock(const Piece& piece)
{
    const std::vector<int> rows = m_position.stack.rowsFilledBy(piece);
    m_lastLocked.set(piece);
    if (!rows.empty())
        emit cleared(QVariantList(rows.begin(), rows.end()));
    else if (waitingRows() == 0)
        emit landed();
}

} // namespace baibian::falling
