#pragma once

#include "support/helpers.h"

#include <QJsonDocument>
#include <QProcess>

namespace baibian {

/// Returns the values of one key in the output of --json.
inline QVariantList column(const QByteArray& output, const QString& key)
{
    QVariantList values;
    for (const QByteArray& line : output.trimmed().split('\n'))
        values << QJsonDocument::fromJson(line)[key].toVariant();
    return values;
}

/// One of the built programs, running in a player's folders.
class Program : public QProcess {
public:
    Program(const QString& name, const QStringList& arguments, const Home& home)
    {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("XDG_DATA_HOME", home.path("data"));
        variables.insert("XDG_CONFIG_HOME", home.path("config"));
        setProcessEnvironment(variables);
        setWorkingDirectory(home.path(""));
        start(qEnvironmentVariable("BAIBIAN_BIN") + '/' + name, arguments);
    }

    ~Program() override
    {
        kill();
        waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Program)

    /// Waits for the program to end and returns its exit status, or -1 if it crashed or kept
    /// running.
    int status()
    {
        closeWriteChannel();
        await([this] { return state() == NotRunning; });
        return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
    }
};

} // namespace baibian
