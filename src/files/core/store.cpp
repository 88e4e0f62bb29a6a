#include "files/core/store.h"

#include "files/core/output.h"

#include <QDateTime>
#include <QJsonDocument>

namespace baibian {
namespace {

constexpr int noteBytes = 128;

QString shown(const QString& path)
{
    return QDir::toNativeSeparators(path);
}

// Gives the cause if it fails.
std::optional<QString> replaceWithFolder(const QString& path, const QByteArray& bytes)
{
    if (!QDir().mkpath(QFileInfo(path).path()))
        return Store::tr("its folder can’t be made");
    return replaceFile(path, bytes);
}

} // namespace

Store::Store(const QString& folder) : m_folder(folder) {}

Store::~Store()
{
    // One last try, in case the disk has room again.
    m_worker.run([this] { flush(); });
}

void Store::write(const QString& name, Format format, std::function<QJsonObject()> content)
{
    m_worker.run([this, name, format, content = std::move(content)] {
        QJsonObject object = content();
        object.insert("format", format.name);
        object.insert("version", format.version);
        m_unwritten.insert(name, QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
        flush();
    });
}

void Store::writeBytes(const QString& name, const QByteArray& bytes)
{
    m_worker.run([this, name, bytes] {
        m_unwritten.insert(name, bytes);
        flush();
    });
}

void Store::afterwards(const QObject* receiver, const std::function<void()>& done)
{
    m_worker.run([] { return true; }, receiver, [done](bool) { done(); });
}

void Store::remove(const QString& name)
{
    m_worker.run([this, name] {
        m_unwritten.remove(name);
        if (!m_untouchable.contains(name))
            m_folder.remove(name);
    });
}

void Store::retire(const QString& name)
{
    m_worker.run([this, name] {
        m_unwritten.remove(name);
        rename(name, "removed");
    });
}

void Store::list(const QString& folder, const QObject* receiver,
                 std::function<void(QStringList)> done)
{
    const auto job = [this, folder] {
        QStringList names = QDir(m_folder.filePath(folder)).entryList({"*.json"}, QDir::Files);
        for (QString& name : names)
            name = QFileInfo(name).completeBaseName();
        return names;
    };
    m_worker.run(job, receiver, std::move(done));
}

void Store::jot(const QString& name, const QByteArray& note)
{
    // Written over the old note at the same length, so that the file is never seen empty.
    m_worker.run([this, name, note] {
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::ReadWrite))
            file.write(note.leftJustified(noteBytes));
    });
}

void Store::readJotted(const QString& name, const QObject* receiver,
                       std::function<void(QByteArray)> done)
{
    const auto job = [this, name] {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.read(noteBytes).trimmed() : QByteArray();
    };
    m_worker.run(job, receiver, std::move(done));
}

std::optional<QByteArray> Store::bytesOf(const QString& name)
{
    if (m_unwritten.contains(name))
        return m_unwritten.value(name);
    QFile file(m_folder.filePath(name));
    if (!file.exists() || m_untouchable.contains(name))
        return std::nullopt;
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() == QFile::NoError)
        return bytes;

    // Nothing is known to be wrong with it, so it stays for next time.
    m_untouchable.insert(name);
    emit fileUnusable(tr("Baibian can’t read %1 (%2), and leaves it as it is. What would go into "
                         "it is kept only until you quit.")
                          .arg(shown(file.fileName()), file.errorString()));
    return std::nullopt;
}

std::optional<QJsonObject> Store::readObject(const QString& name, Format format)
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

void Store::setAside(const QString& name, Fault fault)
{
    const auto keptAs = rename(name, fault == Fault::Newer ? "newer" : "damaged");
    if (!keptAs)
        m_untouchable.insert(name);
    const QString message = fault == Fault::Newer
                                ? tr("A saved file comes from a newer version of Baibian. "
                                     "It is kept unchanged as %1")
                                : tr("A saved file could not be read. It is kept as %1");
    emit fileUnusable(message.arg(shown(m_folder.filePath(keptAs.value_or(name)))));
}

std::optional<QString> Store::rename(const QString& name, const QString& label)
{
    QString newName =
        name + '.' + label + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss-zzz");
    if (!m_folder.rename(name, newName))
        return std::nullopt;
    return newName;
}

void Store::flush()
{
    const QStringList names = m_unwritten.keys();
    for (const QString& name : names) {
        if (m_untouchable.contains(name))
            continue;
        if (const auto cause =
                replaceWithFolder(m_folder.filePath(name), m_unwritten.value(name))) {
            emit writeFailed(
                tr("Baibian can’t save to %1 (%2). You can play on, but progress is kept only "
                   "until you quit, unless saving works again.")
                    .arg(shown(m_folder.path()), *cause));
        } else {
            m_unwritten.remove(name);
        }
    }
}

} // namespace baibian
