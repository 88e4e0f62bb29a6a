#include "files/core/file_store.h"

#include "files/core/output.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDirIterator>
#include <QJsonDocument>
#include <algorithm>

namespace baibian {
namespace {

constexpr int noteBytes = 128;
constexpr auto damagedLabel = "damaged";

QString shown(const QString& path)
{
    return QDir::toNativeSeparators(path);
}

bool isAtOrUnder(const QString& name, const QString& path)
{
    return name == path || name.startsWith(path + '/');
}

// Writes the file, creating its folder if needed, and returns the cause if that fails.
std::optional<QString> replaceWithFolder(const QString& path, const QByteArray& bytes)
{
    if (!QDir().mkpath(QFileInfo(path).path()))
        return FileStore::tr("its folder can’t be made");
    return replaceFile(path, bytes);
}

} // namespace

FileStore::FileStore(const QString& folder) : m_path(folder), m_folder(folder)
{
    m_retry.setInterval(std::chrono::seconds(2));
    m_retry.callOnTimeout(this, [this] { m_worker.run([this] { flush(); }); });
    connect(this, &FileStore::writeFailed, &m_retry, qOverload<>(&QTimer::start));
    connect(this, &FileStore::writeRecovered, &m_retry, &QTimer::stop);
}

FileStore::~FileStore()
{
    // Unwritten files get one last try, in case the disk has room again.
    m_worker.run([this] { flush(); });
}

void FileStore::write(const QString& name, FileFormat format, std::function<QJsonObject()> content)
{
    if (const auto waiting = m_waiting.value(name).lock()) {
        const std::scoped_lock lock(waiting->mutex);
        if (waiting->content) {
            waiting->content = std::move(content);
            return;
        }
    }
    const auto waiting = std::make_shared<WaitingWrite>();
    waiting->content = std::move(content);
    m_waiting.insert(name, waiting);
    m_worker.run([this, name, format, waiting] {
        std::unique_lock lock(waiting->mutex);
        const auto newest = std::exchange(waiting->content, nullptr);
        lock.unlock();
        writeObject(name, format, newest());
    });
}

void FileStore::writeNumbered(const QString& folder, FileFormat format, int maxFiles,
                              std::function<QJsonObject()> content)
{
    m_worker.run([=, this, content = std::move(content)] {
        constexpr int digits = 8;
        const QStringList names =
            QDir(m_folder.filePath(folder))
                .entryList({QString("[0-9]").repeated(digits) + ".json"}, QDir::Files, QDir::Name);
        const auto nameOf = [&](int number) {
            return folder + '/' + QString::number(number).rightJustified(digits, '0') + ".json";
        };
        int number = names.isEmpty() ? 1 : names.last().first(digits).toInt() + 1;
        while (m_unwritten.contains(nameOf(number)))
            ++number;
        writeObject(nameOf(number), format, content());
        if (m_unwritten.contains(nameOf(number)))
            return;
        for (qsizetype oldest = 0; oldest <= names.size() - maxFiles; ++oldest)
            m_folder.remove(folder + '/' + names[oldest]);
    });
}

void FileStore::append(const QString& name, const QByteArray& bytes)
{
    m_worker.run([this, name, bytes] {
        QFile file(m_folder.filePath(name));
        if (m_folder.mkpath(QFileInfo(name).path()) && file.open(QIODevice::Append))
            file.write(bytes);
    });
}

void FileStore::writeBytes(const QString& name, const QByteArray& bytes)
{
    m_worker.run([this, name, bytes] {
        m_unwritten.insert(name, bytes);
        flush();
    });
}

void FileStore::readAll(const QStringList& paths, const QObject* receiver,
                        std::function<void(FileContents)> done)
{
    const auto job = [this, paths] {
        QStringList names = paths;
        for (const QString& path : paths) {
            for (QDirIterator files(pathOf(path), QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();)
                names.append(m_folder.relativeFilePath(files.next()));
            for (const auto [name, bytes] : m_unwritten.asKeyValueRange()) {
                if (isAtOrUnder(name, path))
                    names.append(name);
            }
        }
        FileContents contents;
        for (const QString& name : std::as_const(names)) {
            // A file that was set aside has a second dot in its name, and a folder has none.
            if (const auto bytes = name.count('.') == 1 ? bytesOf(name) : std::nullopt)
                contents.insert(name, *bytes);
        }
        return contents;
    };
    m_worker.run(job, receiver, std::move(done));
}

void FileStore::afterwards(const QObject* receiver, const std::function<void()>& done)
{
    m_worker.run([] { return true; }, receiver, [done](bool) { done(); });
}

void FileStore::remove(const QString& name)
{
    // A later write must come after the removal, so it may not join one that is already waiting.
    m_waiting.remove(name);
    m_worker.run([this, name] {
        m_unwritten.remove(name);
        if (!m_mustNotOverwrite.contains(name))
            m_folder.remove(name);
    });
}

std::function<void()> FileStore::removeUndoably(const QString& name)
{
    const auto bytes = std::make_shared<std::optional<QByteArray>>();
    m_worker.run([this, name, bytes] { *bytes = bytesOf(name); });
    remove(name);
    return [this, name, bytes] {
        m_worker.run([this, name, bytes] {
            if (*bytes)
                m_unwritten.insert(name, **bytes);
            flush();
        });
    };
}

void FileStore::move(const QString& from, const QString& to)
{
    // A later write must come after the move, so it may not join one that is already waiting.
    m_waiting.clear();
    m_worker.run([this, from, to] {
        const QStringList unwritten = m_unwritten.keys();
        for (const QString& name : unwritten) {
            if (isAtOrUnder(name, from))
                m_unwritten.insert(to + name.mid(from.size()), m_unwritten.take(name));
        }
        if (m_folder.exists(from)
            && !(m_folder.mkpath(QFileInfo(to).path()) && m_folder.rename(from, to)))
            emit fileDamaged(tr("Baibian can’t move %1 to %2, and leaves it where it is.")
                                 .arg(shown(pathOf(from)), shown(pathOf(to))),
                             {});
    });
}

void FileStore::retire(const QString& name)
{
    m_waiting.remove(name);
    m_worker.run([this, name] {
        m_unwritten.remove(name);
        rename(name, "removed");
    });
}

void FileStore::list(const QString& folder, const QObject* receiver,
                     std::function<void(QStringList)> done)
{
    const auto job = [this, folder] {
        QStringList names = QDir(m_folder.filePath(folder)).entryList({"*.json"}, QDir::Files);
        for (const auto [name, bytes] : m_unwritten.asKeyValueRange()) {
            if (QFileInfo(name).path() == folder && name.endsWith(".json"))
                names.append(name);
        }
        for (QString& name : names)
            name = QFileInfo(name).completeBaseName();
        names.removeDuplicates();
        return names;
    };
    m_worker.run(job, receiver, std::move(done));
}

void FileStore::writeUnsynced(const QString& name, const QByteArray& note)
{
    // The note overwrites the old one at the same length, so that the file is never empty.
    m_worker.run([this, name, note] {
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::ReadWrite))
            file.write(note.leftJustified(noteBytes));
    });
}

void FileStore::readUnsynced(const QString& name, const QObject* receiver,
                             std::function<void(QByteArray)> done)
{
    const auto job = [this, name] {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.read(noteBytes).trimmed() : QByteArray();
    };
    m_worker.run(job, receiver, std::move(done));
}

std::optional<QByteArray> FileStore::bytesOf(const QString& name)
{
    if (m_unwritten.contains(name))
        return m_unwritten.value(name);
    QFile file(m_folder.filePath(name));
    if (!file.exists() || m_mustNotOverwrite.contains(name))
        return std::nullopt;
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() == QFile::NoError)
        return bytes;

    // The file may be intact, so it is left alone for the next run.
    m_mustNotOverwrite.insert(name);
    emit fileDamaged(tr("Baibian can’t read %1 (%2), and leaves it as it is. What would go into "
                        "it is kept only until you quit.")
                         .arg(shown(file.fileName()), file.errorString()),
                     {});
    return std::nullopt;
}

std::optional<QJsonObject> FileStore::readObject(const QString& name, FileFormat format)
{
    const auto bytes = bytesOf(name);
    if (!bytes)
        return std::nullopt;
    QJsonObject object = QJsonDocument::fromJson(*bytes).object();
    const int version = object["version"].toInt();
    const bool isOurs = object["format"].toString() == format.name && version >= 1;
    if (isOurs && version <= format.version)
        return object;
    setAside(name, isOurs ? Fault::Newer : Fault::Damaged);
    return std::nullopt;
}

void FileStore::setAside(const QString& name, Fault fault, const DroppedEntries& causes)
{
    const auto keptAs = rename(name, fault == Fault::Newer ? "newer" : damagedLabel);
    if (!keptAs)
        m_mustNotOverwrite.insert(name);
    const QString message = fault == Fault::Newer
                                ? tr("A saved file comes from a newer version of Baibian. "
                                     "It is kept unchanged as %1")
                                : tr("A saved file could not be read. It is kept as %1");
    emit fileDamaged(message.arg(shown(m_folder.filePath(keptAs.value_or(name)))), causes);
}

void FileStore::keepOriginal(const QString& name, const DroppedEntries& dropped)
{
    // The copy is named after its content, so that the same damage is reported only once.
    constexpr int hashBytes = 4;
    const QByteArray bytes = bytesOf(name).value_or(QByteArray());
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    const QString copy =
        name + '.' + damagedLabel + '-' + QString::fromLatin1(hash.first(hashBytes).toHex());
    if (m_folder.exists(copy) || m_unwritten.contains(copy))
        return;
    m_unwritten.insert(copy, bytes);
    flush();
    emit fileDamaged(tr("Part of a saved file could not be read, and was left out. The rest is in "
                        "use, and the original is kept as %1")
                         .arg(shown(m_folder.filePath(copy))),
                     dropped);
}

std::optional<QString> FileStore::rename(const QString& name, const QString& label)
{
    QString newName =
        name + '.' + label + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-zzz");
    if (!m_folder.rename(name, newName))
        return std::nullopt;
    return newName;
}

void FileStore::writeObject(const QString& name, FileFormat format, QJsonObject object)
{
    object.insert("format", format.name);
    object.insert("version", format.version);
    m_unwritten.insert(name, QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    flush();
}

void FileStore::flush()
{
    // The names are taken in reverse order, so that a damaged file's copy is written before the
    // file.
    QStringList names = m_unwritten.keys();
    std::ranges::reverse(names);
    std::optional<QString> failure;
    for (const QString& name : std::as_const(names)) {
        const QString copyPrefix = name + '.' + damagedLabel;
        const auto copy = m_unwritten.lowerBound(copyPrefix);
        if (copy != m_unwritten.end() && copy.key().startsWith(copyPrefix))
            continue;
        if (m_mustNotOverwrite.contains(name))
            failure = tr("%1 can’t be read, and must not be replaced").arg(shown(name));
        else if (const auto cause =
                     replaceWithFolder(m_folder.filePath(name), m_unwritten.value(name)))
            failure = cause;
        else
            m_unwritten.remove(name);
    }

    if (std::exchange(m_isFailing, failure.has_value()) == failure.has_value())
        return;
    if (failure) {
        emit writeFailed(
            tr("Baibian can’t save to %1 (%2). You can play on, but progress is kept only "
               "until you quit, unless saving works again.")
                .arg(shown(m_folder.path()), *failure));
    } else {
        emit writeRecovered();
    }
}

} // namespace baibian
