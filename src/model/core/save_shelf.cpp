#include "model/core/save_shelf.h"

namespace baibian {

using std::chrono::milliseconds;

SaveShelf::SaveShelf(QString game, FileStore& store) : m_game(std::move(game)), m_store(store)
{
    // The store works in order, so both are here before any puzzle is open.
    m_store.read(
        recordsFile(), Records::format, Records::fromJson, this,
        [this](const std::optional<Records>& records) { m_records = records.value_or(Records()); });
    m_store.list(m_game + "/saves", this, [this](const QStringList& keys) {
        m_savedKeys = QSet<QString>(keys.begin(), keys.end());
        emit changed();
    });
}

void SaveShelf::save(const QString& key, milliseconds time, std::function<SavedGame()> spell)
{
    m_timeInSave = time;
    m_store.write(saveFile(key), SavedGame::format,
                  [spell = std::move(spell)] { return spell().toJson(); });
    m_store.remove(clockFile(key));
    if (!hasSave(key)) {
        m_savedKeys.insert(key);
        emit changed();
    }
}

void SaveShelf::writeNote(const QString& key, const AttemptInfo& notes)
{
    m_store.writeNote(clockFile(key), notes.jotting(m_timeInSave));
}

void SaveShelf::addRecord(const QString& key, const Record& record, bool replacesLast)
{
    // Changed as a copy, since the store's thread may only just have let go of the old ones.
    Records records = m_records;
    if (replacesLast)
        records.removeLast(key);
    records.add(key, record);
    m_records = records;
    m_store.write(recordsFile(), Records::format, [records] { return records.toJson(); });
    emit changed();
}

} // namespace baibian
