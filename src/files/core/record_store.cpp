#include "files/core/record_store.h"

namespace baibian {

RecordStore::RecordStore(const QString& gameFolder, FileStore& store)
    : m_file(fileIn(gameFolder)), m_store(store)
{
    // The store answers in order, so the records arrive before any save that is asked for later.
    m_store.read(
        m_file, Records::format, Records::fromJson, this,
        [this](const std::optional<Records>& records) { m_records = records.value_or(Records()); });
}

void RecordStore::add(const QString& key, const Record& record, bool replacesLast)
{
    // A copy is changed, because the store's thread may still share data with the original.
    Records records = m_records;
    if (replacesLast)
        records.removeLast(key);
    records.add(key, record);
    m_records = records;
    m_store.write(m_file, Records::format, [records] { return records.toJson(); });
    emit changed();
}

} // namespace baibian
