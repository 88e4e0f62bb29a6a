#pragma once

#include "files/core/worker_thread.h"

#include <QDir>
#include <QJsonObject>
#include <QMap>
#include <QSet>

#include <QHash>
#include <QTimer>
#include <functional>
#include <optional>

namespace baibian {

/// The values of the "format" and "version" keys of a stored JSON file.
struct FileFormat {
    const char* name;
    int version;
};

/// The entries of a stored file that could not be read, with one translated line for each.
using DroppedEntries = QStringList;

/// The content of some files, by their paths inside a store's folder.
using FileContents = QMap<QString, QByteArray>;

/// Reads and writes the files in the data folder. All work is done on a background thread,
/// in the order requested, so a read sees every earlier write.
///
/// Nothing is lost. A write is atomic, an unusable file is renamed instead of replaced, and data
/// that cannot be written stays readable in memory until the disk accepts it.
class FileStore : public QObject {
    Q_OBJECT

public:
    explicit FileStore(const QString& folder);
    ~FileStore() override;
    Q_DISABLE_COPY_MOVE(FileStore)

    /// Reads a JSON file. `parse` turns its QJsonObject into a std::optional in the background, and
    /// `done` receives that. It is empty if the file is missing or unusable.
    ///
    /// If `parse` also takes DroppedEntries, it may leave out bad entries and list them there. The
    /// store then keeps a copy of the whole file, and tells the player.
    template <class Parse, class Done>
    void read(const QString& name, FileFormat format, Parse parse, const QObject* receiver,
              Done done)
    {
        const auto job = [this, name, format, parse = std::move(parse)] {
            DroppedEntries dropped;
            const auto parseAll = [&](const QJsonObject& object) {
                if constexpr (std::is_invocable_v<Parse, QJsonObject, DroppedEntries&>)
                    return parse(object, dropped);
                else
                    return parse(object);
            };
            decltype(parseAll({})) value;
            if (const auto object = readObject(name, format)) {
                value = parseAll(*object);
                if (!value)
                    setAside(name, Fault::Damaged, dropped);
                else if (!dropped.isEmpty())
                    keepOriginal(name, dropped);
            }
            return value;
        };
        m_worker.run(job, receiver, std::move(done));
    }

    /// Reads a JSON file on the caller's thread. Call it only before any other use of this store.
    QJsonObject readAtOnce(const QString& name, FileFormat format)
    {
        return readObject(name, format).value_or(QJsonObject());
    }

    /// Writes a JSON file. `content` is called on the background thread. It replaces an earlier
    /// write of the same file that is still waiting.
    void write(const QString& name, FileFormat format, std::function<QJsonObject()> content);

    /// Writes a JSON file into `folder` under the next free number, and keeps only the newest
    /// `maxFiles` there.
    void writeNumbered(const QString& folder, FileFormat format, int maxFiles,
                       std::function<QJsonObject()> content);

    /// Reads a file that is not JSON. `decode` runs in the background, and gets an empty array if
    /// the file cannot be read.
    template <class Decode, class Done>
    void readBytes(const QString& name, Decode decode, const QObject* receiver, Done done)
    {
        m_worker.run(
            [this, name, decode = std::move(decode)] {
                return decode(bytesOf(name).value_or(QByteArray()));
            },
            receiver, std::move(done));
    }
    void writeBytes(const QString& name, const QByteArray& bytes);

    /// Reads these files and everything in these folders, apart from files that were set aside.
    void readAll(const QStringList& paths, const QObject* receiver,
                 std::function<void(FileContents)> done);

    /// Appends to a file without syncing it to disk, and without reporting a failure.
    void append(const QString& name, const QByteArray& bytes);
    QString pathOf(const QString& name) const { return m_path + '/' + name; }
    /// Whether the last of writeFailed() and writeRecovered() to arrive was a failure.
    bool isFailing() const { return m_retry.isActive(); }

    /// Calls `done` once every earlier request has been answered.
    void afterwards(const QObject* receiver, const std::function<void()>& done);
    void remove(const QString& name);
    /// Moves a file or a folder, if it exists. It never replaces anything.
    void move(const QString& from, const QString& to);
    /// Takes a file out of use by renaming it, so that it can still be recovered.
    void retire(const QString& name);
    /// Deletes a file, and returns a function that writes it back. The content is kept only in
    /// memory.
    std::function<void()> removeUndoably(const QString& name);
    /// Lists the names of a folder's JSON files, without their extension.
    void list(const QString& folder, const QObject* receiver,
              std::function<void(QStringList)> done);

    /// Writes a few bytes that change too often to be synced to disk each time. They survive a
    /// killed program, but perhaps not a power cut.
    void writeUnsynced(const QString& name, const QByteArray& note);
    void readUnsynced(const QString& name, const QObject* receiver,
                      std::function<void(QByteArray)> done);

signals:
    /// Carries a message for the player about a file that could not be read, in whole or in part.
    void fileDamaged(const QString& message, const QStringList& details);
    /// Carries a message for the player. It is emitted once, until writeRecovered().
    void writeFailed(const QString& message);
    /// Emitted when everything that could not be written has been saved after all.
    void writeRecovered();

private:
    enum class Fault { Damaged, Newer };

    /// The content of a write that has not begun. A newer write of the same file replaces it.
    struct WaitingWrite {
        std::mutex mutex;
        std::function<QJsonObject()> content;
    };

    std::optional<QByteArray> bytesOf(const QString& name);
    std::optional<QJsonObject> readObject(const QString& name, FileFormat format);
    void setAside(const QString& name, Fault fault, const DroppedEntries& causes = {});
    void keepOriginal(const QString& name, const DroppedEntries& dropped);
    std::optional<QString> rename(const QString& name, const QString& label);
    void writeObject(const QString& name, FileFormat format, QJsonObject object);
    void flush();

    const QString m_path;
    QHash<QString, std::weak_ptr<WaitingWrite>> m_waiting;
    QTimer m_retry;

    // Only the background thread uses these members.
    QDir m_folder;
    FileContents m_unwritten;
    QSet<QString> m_mustNotOverwrite;
    bool m_isFailing = false;

    WorkerThread m_worker;
};

} // namespace baibian
