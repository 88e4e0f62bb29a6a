#pragma once

#include "files/core/worker.h"

#include <QDir>
#include <QJsonObject>
#include <QMap>
#include <QSet>

#include <functional>
#include <optional>

namespace baibian {

/// The kind and the version that a stored JSON file names in its first keys.
struct Format {
    const char* name;
    int version;
};

/// The folder that holds what players store. All of its work is done in the background, in the
/// order asked, so a read sees every write before it.
///
/// Nothing is lost: a write is atomic, a file that can't be used is renamed and not replaced, and
/// what can't be written stays in memory, readable, until the disk takes it.
class Store : public QObject {
    Q_OBJECT

public:
    explicit Store(const QString& folder);
    ~Store() override;
    Q_DISABLE_COPY_MOVE(Store)

    /// `parse` turns a QJsonObject into a std::optional, in the background. `done` gets that, or
    /// nothing if the file is missing or had to be set aside.
    template <class Parse, class Done>
    void read(const QString& name, Format format, Parse parse, const QObject* receiver, Done done)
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

    /// On the caller's thread, and so only before anything else is asked of this store.
    QJsonObject readAtOnce(const QString& name, Format format)
    {
        return readObject(name, format).value_or(QJsonObject());
    }

    /// `content` is called in the background.
    void write(const QString& name, Format format, std::function<QJsonObject()> content);

    /// For files that aren't JSON. `decode` runs in the background, and gets no bytes for a file
    /// that can't be read.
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

    /// Calls `done` once everything asked so far has been answered.
    void afterwards(const QObject* receiver, const std::function<void()>& done);
    void remove(const QString& name);
    /// Takes a file out of use without deleting it.
    void retire(const QString& name);
    /// The names of a folder's JSON files, without that ending.
    void list(const QString& folder, const QObject* receiver,
              std::function<void(QStringList)> done);

    /// A note of a few bytes that changes too often to be forced to disk each time. It outlives a
    /// killed program, but perhaps not a power cut.
    void jot(const QString& name, const QByteArray& note);
    void readJotted(const QString& name, const QObject* receiver,
                    std::function<void(QByteArray)> done);

signals:
    // Both carry words for the player.
    void fileUnusable(const QString& message);
    void writeFailed(const QString& message);

private:
    enum class Fault { Damaged, Newer };

    std::optional<QByteArray> bytesOf(const QString& name);
    std::optional<QJsonObject> readObject(const QString& name, Format format);
    void setAside(const QString& name, Fault fault);
    std::optional<QString> rename(const QString& name, const QString& label);
    void flush();

    // Only the worker's thread touches these.
    QDir m_folder;
    QMap<QString, QByteArray> m_unwritten;
    QSet<QString> m_untouchable;

    Worker m_worker;
};

} // namespace baibian
