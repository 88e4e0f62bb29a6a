#include "model/chips/levels/pack_list_model.h"
#include "files/chips/level_records.h"

#include <QTimer>
#include <algorithm>

namespace baibian::chips {

PackListModel::PackListModel(PackLibrary& library, const RecordStore& records)
    : m_library(library), m_records(records), m_entries(library.entries())
{
    connect(&library, &PackLibrary::changed, this, &PackListModel::followLibrary);
    connect(&records, &RecordStore::changed, this, &PackListModel::followLibrary);
}

qsizetype PackListModel::solvedIn(const PlayablePack& pack) const
{
    const Records& records = m_records.records();
    return std::ranges::count_if(pack.keys,
                                 [&](const QString& key) { return isSolved(records, key); });
}

int PackListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant PackListModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const PackLibrary::Entry& entry = m_entries[index.row()];
    if (role == NameRole)
        return entry.name.isEmpty() ? tr("Unnamed") : entry.name.text();
    if (role == IconRole)
        return entry.icon;
    const SharedPack pack = m_library.loaded(entry.id);
    const int levels = pack ? pack->size() : 0;
    const qsizetype solved = pack ? solvedIn(*pack) : 0;
    if (role == SolvedShareRole)
        return levels > 0 ? 1.0 * static_cast<double>(solved) / levels : 0.0;
    if (role == ProgressRole)
        return levels > 0 ? QString("%L1/%L2").arg(solved).arg(levels) : QString();
    return {};
}

QHash<int, QByteArray> PackListModel::roleNames() const
{
    return {{NameRole, "name"},
            {IconRole, "iconName"},
            {ProgressRole, "progress"},
            {SolvedShareRole, "solvedShare"}};
}

void PackListModel::loadFrom(int row)
{
    constexpr int packsToLoad = 14;
    if (row >= std::min(packsToLoad, rowCount()))
        return;
    // A bundled pack is read on this thread, so the window gets to draw between two packs.
    QTimer::singleShot(std::chrono::milliseconds(10), this, [this, row] {
        m_library.load(m_entries.value(row).id, [this, row](const SharedPack&) {
            followLibrary();
            loadFrom(row + 1);
        });
    });
}

void PackListModel::followLibrary()
{
    const auto idOf = &PackLibrary::Entry::id;
    if (std::ranges::equal(m_entries, m_library.entries(), {}, idOf, idOf)) {
        m_entries = m_library.entries();
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_entries = m_library.entries();
    endResetModel();
}

} // namespace baibian::chips
