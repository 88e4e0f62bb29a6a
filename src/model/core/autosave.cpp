#include "model/core/autosave.h"

namespace baibian {

Autosave::Autosave(const QString& gameFolder, FileStore& store,
                   std::function<Snapshot()> takeSnapshot)
    : m_folder(gameFolder + "/saves"), m_store(store), m_takeSnapshot(std::move(takeSnapshot))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds(120));
    m_delay.callOnTimeout(this, &Autosave::save);
    m_store.list(m_folder, this, [this](const QStringList& keys) {
        m_savedKeys = QSet<QString>(keys.begin(), keys.end());
        emit savedKeysChanged();
    });
}

void Autosave::saveSoon()
{
    // A running timer is not restarted, so that a stream of moves cannot keep postponing the save.
    if (!m_delay.isActive() && !m_key.isEmpty())
        m_delay.start();
}

void Autosave::flush()
{
    if (m_delay.isActive())
        save();
}

void Autosave::writeClockFile(const AttemptInfo& info)
{
    if (!m_delay.isActive() && !m_key.isEmpty())
        m_store.writeUnsynced(fileOf(m_key, ".clock"), info.toClockFile(m_timeInSave));
}

QString Autosave::fileOf(const QString& key, const char* suffix) const
{
    return m_folder + '/' + key + suffix;
}

void Autosave::save()
{
    m_delay.stop();
    Snapshot snapshot = m_takeSnapshot();
    m_timeInSave = snapshot.time;
    m_store.write(fileOf(m_key, ".json"), saveFormat, std::move(snapshot.toJson));
    m_store.remove(fileOf(m_key, ".clock"));
    if (!hasSave(m_key)) {
        m_savedKeys.insert(m_key);
        emit savedKeysChanged();
    }
}

} // namespace baibian
