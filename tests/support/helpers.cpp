#include "support/helpers.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace baibian {

void failOnWarnings()
{
    // The offscreen platform's warnings about unsupported features are ignored.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
}

void await(Condition condition, std::source_location caller)
{
    if (!QTest::qWaitFor([&] { return condition.call(condition.function); }, 60'000))
        qFatal("Timed out while waiting at %s:%u", caller.file_name(), caller.line());
}

QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QString fixture(const QString& name)
{
    return qEnvironmentVariable("BAIBIAN_FIXTURES") + '/' + name;
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QVERIFY(QDir().mkpath(QFileInfo(path).path()));
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(content), content.size());
}

void copyFolder(const QString& from, const QString& to)
{
    for (QDirIterator file(from, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        writeFile(to + '/' + QDir(from).relativeFilePath(path), contentOf(path));
    }
}

QString Home::write(const QString& name, const QByteArray& content) const
{
    writeFile(path(name), content);
    return path(name);
}

} // namespace baibian
