#pragma once

#include "files/core/file_store.h"
#include "files/core/records.h"
#include "files/core/saved_game.h"

namespace baibian {

/// One game's corner of the store: a save for each puzzle begun, and the records.
///
/// The time and a move under way change three times a second, so they are jotted down beside the
/// save instead of rewriting it. The note names the time in the save that it continues, and counts
/// only with that.
class SaveShelf : public QObject {
    Q_OBJECT

public:
    SaveShelf(QString game, FileStore& store);

    /// `replay` turns a SavedGame into a std::optional of Attempts in the background, and
    /// `done` gets that.
    template <class Replay, class Done>
    void load(const QString& key, Replay replay, Done done)
    {
        const auto parse = [replay = std::move(replay)](const QJsonObject& object) {
            const auto saved = SavedGame::fromJson(object);
            return saved ? replay(*saved) : std::nullopt;
        };
        const auto note = std::make_shared<QByteArray>();
        m_store.readNote(clockFile(key), this, [note](const QByteArray& read) { *note = read; });
        m_store.read(saveFile(key), SavedGame::format, parse, this,
                     [note, done = std::move(done)](auto loaded) {
                         if (loaded)
                             loaded->current.notes.catchUp(*note);
                         done(std::move(loaded));
                     });
    }

    void save(const QString& key, std::chrono::milliseconds time, std::function<SavedGame()> spell);
    /// For the game that was saved last.
    void writeNote(const QString& key, const AttemptInfo& notes);
    bool hasSave(const QString& key) const { return m_savedKeys.contains(key); }

    const Records& records() const { return m_records; }
    void addRecord(const QString& key, const Record& record, bool replacesLast);

signals:
    void changed();

private:
    QString saveFile(const QString& key) const { return m_game + "/saves/" + key + ".json"; }
    QString clockFile(const QString& key) const { return m_game + "/saves/" + key + ".clock"; }
    QString recordsFile() const { return m_game + "/records.json"; }

    QString m_game;
    FileStore& m_store;
    Records m_records;
    QSet<QString> m_savedKeys;
    std::chrono::milliseconds m_timeInSave{0};
};

} // namespace baibian
