#pragma once

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <source_location>

namespace baibian {

/// Makes any warning, from QML or from Qt, fail the running test. Call it in init().
void failOnWarnings();

/// A reference to a function that returns a bool. Unlike std::function, it adds next to nothing to
/// the time that the hundreds of calls to await() take to compile.
struct Condition {
    template <class Function>
    Condition(const Function& holds)
        : function(&holds),
          call([](const void* erased) -> bool { return (*static_cast<const Function*>(erased))(); })
    {
    }

    const void* function;
    bool (*call)(const void* function);
};

/// Processes events until the condition holds. If it never does, this ends the test program with
/// a failure that names the caller's line, because Qt Test cannot leave a test from a helper.
void await(Condition condition, std::source_location caller = std::source_location::current());

/// Turns single quotes into double ones. JSON is written that way because moc misreads raw strings.
QByteArray json(QByteArray text);

QString fixture(const QString& name);
QByteArray contentOf(const QString& path);
void writeFile(const QString& path, const QByteArray& content);
void copyFolder(const QString& from, const QString& to);

/// A temporary home folder for one player, which is empty at first.
class Home {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString dataPath(const QString& name) const { return path("data/baibian/" + name); }
    /// Writes a file into this folder and returns its path.
    QString write(const QString& name, const QByteArray& content) const;

private:
    QTemporaryDir m_folder;
};

} // namespace baibian
