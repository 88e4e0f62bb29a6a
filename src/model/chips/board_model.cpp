#include "model/chips/board_model.h"

#include "engine/chips/layout.h"
#include "paint/chips/units.h"

namespace baibian::chips {

void BoardModel::setBoard(const Board& board)
{
    beginResetModel();
    m_entries.clear();
    for (const Ground ground : {Ground::Open, Ground::Fixed}) {
        for (const Cell cell : board.cellsOf(ground))
            m_entries.append({cell, ground});
    }
    m_rim = toRectF(board.bounds().grown(boardRim));
    endResetModel();
    emit rimChanged();
}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Entry& entry = m_entries[index.row()];
    switch (role) {
    case PlaceRole:
        return QPointF(entry.cell.column, entry.cell.row);
    case FixedRole:
        return entry.ground == Ground::Fixed;
    default:
        return {};
    }
}

QHash<int, QByteArray> BoardModel::roleNames() const
{
    return {{PlaceRole, "place"}, {FixedRole, "fixed"}};
}

} // namespace baibian::chips
