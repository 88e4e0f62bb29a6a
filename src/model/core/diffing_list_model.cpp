#include "model/core/diffing_list_model.h"

namespace baibian {

int DiffingListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant DiffingListModel::data(const QModelIndex& index, int role) const
{
    return checkIndex(index, CheckIndexOption::IndexIsValid) ? m_rows[index.row()].value(role)
                                                             : QVariant();
}

void DiffingListModel::setRows(QList<Row> rows)
{
    for (int row = 0; row < rows.size(); ++row)
        rows[row].insert(changingRoles(row));
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void DiffingListModel::refresh()
{
    for (int row = 0; row < rowCount(); ++row) {
        const Row now = changingRoles(row);
        QList<int> changedRoles;
        for (auto entry = now.begin(); entry != now.end(); ++entry) {
            if (QVariant& stored = m_rows[row][entry.key()]; stored != entry.value()) {
                stored = entry.value();
                changedRoles.append(entry.key());
            }
        }
        if (!changedRoles.isEmpty())
            emit dataChanged(index(row), index(row), changedRoles);
    }
}

} // namespace baibian
