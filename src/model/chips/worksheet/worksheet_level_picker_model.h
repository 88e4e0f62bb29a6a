#pragma once

#include "model/chips/levels/level_list_model.h"
#include "model/chips/worksheet/worksheet_level_list.h"

#include <QIdentityProxyModel>

namespace baibian::chips {

/// The levels of the selected pack, each with a tick that puts it on the worksheet.
class WorksheetLevelPickerModel : public QIdentityProxyModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    enum Role { TickedRole = LevelListModel::FirstFreeRole };

    WorksheetLevelPickerModel(LevelListModel& levels, WorksheetLevelList& chosen);

    Q_INVOKABLE void toggle(int level);
    Q_INVOKABLE void tickAll() { m_chosen.add(m_levels.shownPack(), 0, rowCount() - 1); }

    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

private:
    LevelListModel& m_levels;
    WorksheetLevelList& m_chosen;
};

} // namespace baibian::chips
