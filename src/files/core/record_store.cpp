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
    QList<Record> all = m_records.all(key);
    if (replacesLast && !all.isEmpty())
        all.removeLast();
    setAll(key, all << record);
}

void RecordStore::setAll(const QString& key, const QList<Record>& all)
{
    // A copy is changed, because the store's thread may still share data with the original.
    Records records = m_records;
    records.setAll(key, all);
    m_records = records;
    m_store.write(m_file, Records::format, [records] { return records.toJson(); });
    emit changed();
}

} // namespace baibian
