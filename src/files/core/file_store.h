#pragma once

#include "files/core/worker_thread.h"

#include <QDir>
#include <QJsonObject>
#include <QMap>
#include <QSet>

#include <functional>
#include <optional>

namespace baibian {

/// The values of the "format" and "version" keys of a stored JSON file.
struct FileFormat {
    const char* name;
    int version;
};

/// Reads and writes the files in the player's data folder. All work is done on a background thread,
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
    template <class Parse, class Done>
    void read(const QString& name, FileFormat format, Parse parse, const QObject* receiver,
              Done done)
    {
        const auto job = [this, name, format, parse = std::move(parse)] {
            decltype(parse(QJsonObject())) value;
            if (const auto object = readObject(name, format)) {
                value = parse(*object);
                if (!value)
                    setAside(name, Fault::Damaged);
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

    /// Writes a JSON file. `content` is called on the background thread.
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

    /// Appends to a file without syncing it to disk, and without reporting a failure.
    void append(const QString& name, const QByteArray& bytes);
    QString pathOf(const QString& name) const { return m_path + '/' + name; }

    /// Calls `done` once every earlier request has been answered.
    void afterwards(const QObject* receiver, const std::function<void()>& done);
    void remove(const QString& name);
    /// Takes a file out of use by renaming it, so that it can still be recovered.
    void retire(const QString& name);
    /// Lists the names of a folder's JSON files, without their extension.
    void list(const QString& folder, const QObject* receiver,
              std::function<void(QStringList)> done);

    /// Writes a few bytes that change too often to be synced to disk each time. They survive a
    /// killed program, but perhaps not a power cut.
    void writeNote(const QString& name, const QByteArray& note);
    void readNote(const QString& name, const QObject* receiver,
                  std::function<void(QByteArray)> done);

signals:
    // Both signals carry a message for the player.
    void fileUnusable(const QString& message);
    void writeFailed(const QString& message);

private:
    enum class Fault { Damaged, Newer };

    std::optional<QByteArray> bytesOf(const QString& name);
    std::optional<QJsonObject> readObject(const QString& name, FileFormat format);
    void setAside(const QString& name, Fault fault);
    std::optional<QString> rename(const QString& name, const QString& label);
    void writeObject(const QString& name, FileFormat format, QJsonObject object);
    void flush();

    const QString m_path;

    // Only the background thread uses these members.
    QDir m_folder;
    QMap<QString, QByteArray> m_unwritten;
    QSet<QString> m_untouchable;

    WorkerThread m_worker;
};

} // namespace baibian
