#include "model/chips/pack_list_model.h"

#include <algorithm>

namespace baibian::chips {

PackListModel::PackListModel(PackLibrary& library, const RecordStore& records)
    : m_library(library), m_records(records), m_entries(library.entries())
{
    connect(&library, &PackLibrary::changed, this, &PackListModel::followLibrary);
    connect(&records, &RecordStore::changed, this, &PackListModel::followLibrary);
}

void PackListModel::loadIfShort()
{
    for (const PackLibrary::Entry& entry : isLong() ? QList<PackLibrary::Entry>() : m_entries)
        m_library.load(entry.id, [](const SharedPack&) {});
}

qsizetype PackListModel::solvedIn(const PlayablePack& pack) const
{
    const Records& records = m_records.records();
    return std::ranges::count_if(pack.keys,
                                 [&](const QString& key) { return records.contains(key); });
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
    if (role != ProgressRole)
        return {};
    const SharedPack pack = m_library.loaded(entry.id);
    return pack && pack->size() > 0 ? QString("%L1/%L2").arg(solvedIn(*pack)).arg(pack->size())
                                    : QString();
}

QHash<int, QByteArray> PackListModel::roleNames() const
{
    return {{NameRole, "name"}, {ProgressRole, "progress"}};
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
    emit countChanged();
}

} // namespace baibian::chips
