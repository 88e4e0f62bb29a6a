#include "model/core/diffing_list_model.h"

namespace baibian {
namespace {

auto findRole(auto& row, int role)
{
    return std::ranges::find(row, role, &std::pair<int, QVariant>::first);
}

} // namespace

int DiffingListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant DiffingListModel::data(const QModelIndex& index, int role) const
{
    return checkIndex(index, CheckIndexOption::IndexIsValid) ? valueOf(m_rows[index.row()], role)
                                                             : QVariant();
}

QVariant DiffingListModel::valueOf(const Row& row, int role)
{
    const auto found = findRole(row, role);
    return found == row.end() ? QVariant() : found->second;
}

QList<int> DiffingListModel::updateRow(Row& row, const Row& values)
{
    QList<int> changedRoles;
    for (const auto& [role, value] : values) {
        auto stored = findRole(row, role);
        if (stored == row.end())
            stored = row.emplace(stored, role, QVariant());
        if (stored->second != value) {
            stored->second = value;
            changedRoles.append(role);
        }
    }
    std::ranges::sort(changedRoles);
    return changedRoles;
}

void DiffingListModel::setRows(QList<Row> rows)
{
    for (int row = 0; row < rows.size(); ++row)
        updateRow(rows[row], changingRoles(row));
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void DiffingListModel::refresh()
{
    for (int row = 0; row < rowCount(); ++row) {
        const Row now = changingRoles(row);
        if (const QList<int> changedRoles = updateRow(m_rows[row], now); !changedRoles.isEmpty())
            emit dataChanged(index(row), index(row), changedRoles);
    }
}

} // namespace baibian
