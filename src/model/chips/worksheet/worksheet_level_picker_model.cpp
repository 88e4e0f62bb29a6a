#include "model/chips/worksheet/worksheet_level_picker_model.h"

namespace baibian::chips {

WorksheetLevelPickerModel::WorksheetLevelPickerModel(LevelListModel& levels,
                                                     WorksheetLevelList& chosen)
    : m_levels(levels), m_chosen(chosen)
{
    QIdentityProxyModel::setSourceModel(&levels);
    connect(&chosen, &WorksheetLevelList::changed, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, 0), {TickedRole});
    });
}

void WorksheetLevelPickerModel::toggle(int level)
{
    if (!hasIndex(level, 0))
        return;
    if (const int row = m_chosen.rowOf({m_levels.shownPack(), level}); row >= 0)
        m_chosen.remove(row);
    else
        m_chosen.add(m_levels.shownPack(), level, level);
}

QVariant WorksheetLevelPickerModel::data(const QModelIndex& index, int role) const
{
    if (role == TickedRole && index.isValid())
        return m_chosen.rowOf({m_levels.shownPack(), index.row()}) >= 0;
    return QIdentityProxyModel::data(index, role);
}

QHash<int, QByteArray> WorksheetLevelPickerModel::roleNames() const
{
    QHash<int, QByteArray> names = m_levels.roleNames();
    names.insert(TickedRole, "ticked");
    return names;
}

} // namespace baibian::chips
