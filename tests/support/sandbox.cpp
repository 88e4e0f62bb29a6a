#include "support/sandbox.h"

#include "model/games.h"
#include "support/chips_examples.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace baibian {

void failOnWarnings()
{
    // The offscreen platform remarks on what it can't do.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
}

void await(const std::function<bool()>& condition)
{
    QVERIFY2(QTest::qWaitFor(condition, 60'000), "waited in vain");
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

Sandbox::Sandbox(const Home& home) : m_shell(home.folders(), makeGames)
{
    await([this] { return m_shell.current()->session()->phase() != Session::Loading; });
}

sliding::SlidingGame& Sandbox::showSliding()
{
    m_shell.setCurrent(&sliding());
    await([this] {
        return sliding().session()->phase() != Session::Loading && !sliding().heading().isEmpty();
    });
    return sliding();
}

void Sandbox::solve()
{
    for (const chips::Move& move : chips::adviceFor(position()).line)
        QVERIFY(session().play(move));
}

void Sandbox::awaitHeading(const QString& heading)
{
    await([&] { return game().heading() == heading; });
}

void Sandbox::open(const QString& path)
{
    m_shell.openFile(path);
    await([this] { return !notices().text().startsWith("Opening"); });
}

} // namespace baibian
