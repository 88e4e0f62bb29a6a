#pragma once

#include "files/core/attempts.h"

#include <QSet>
#include <QTimer>

namespace baibian {

/// Loads the saves of one game, and writes the open one a moment after each change.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// A copy of the open game, which `toJson` turns into a save on the store's thread.
    struct Snapshot {
        std::chrono::milliseconds time;
        std::function<QJsonObject()> toJson;
    };

    Autosave(const QString& gameFolder, FileStore& store, std::function<Snapshot()> takeSnapshot);

    /// Reads a save in the background, and passes its Attempts, or std::nullopt, to `done`.
    template <GameRules Rules, class Done>
    void load(const QString& key, Done done)
    {
        const auto note = std::make_shared<QByteArray>();
        m_store.readUnsynced(fileOf(key, ".clock"), this,
                             [note](const QByteArray& read) { *note = read; });
        m_store.read(fileOf(key, ".json"), saveFormat, attemptsFromJson<Rules>, this,
                     [note, done = std::move(done)](std::optional<Attempts<Rules>> loaded) {
                         if (loaded)
                             loaded->current.info.applyClockFile(*note);
                         done(std::move(loaded));
                     });
    }

    bool hasSave(const QString& key) const { return m_savedKeys.contains(key); }
    /// Returns the key of the open game's save, which is empty for a game that is not saved.
    const QString& key() const { return m_key; }
    void setKey(const QString& key) { m_key = key; }

    void saveSoon();
    /// Writes the save now, if saveSoon() is still waiting.
    void flush();
    /// Writes the running time to a small file beside the save, which is cheaper than saving.
    void writeClockFile(const AttemptInfo& info);

signals:
    void savedKeysChanged();

private:
    QString fileOf(const QString& key, const char* suffix) const;
    void save();

    QString m_folder;
    FileStore& m_store;
    std::function<Snapshot()> m_takeSnapshot;
    QString m_key;
    QSet<QString> m_savedKeys;
    std::chrono::milliseconds m_timeInSave{0};
    QTimer m_delay;
};

} // namespace baibian
