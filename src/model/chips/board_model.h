#pragma once

#include "engine/chips/board.h"

#include <QAbstractListModel>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace baibian::chips {

/// The cells of the board, one row for each cell that exists.
class BoardModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game owns it")
    Q_PROPERTY(QRectF rim READ rim NOTIFY rimChanged FINAL)

public:
    enum Role { PlaceRole = Qt::UserRole, FixedRole };

    void setBoard(const Board& board);
    /// The board's outer edge, in board units.
    QRectF rim() const { return m_rim; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void rimChanged();

private:
    struct Entry {
        Cell cell;
        Ground ground = Ground::Open;
    };

    QList<Entry> m_entries;
    QRectF m_rim;
};

} // namespace baibian::chips
