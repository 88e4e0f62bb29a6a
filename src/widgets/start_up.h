#pragma once

#include "engine/core/result.h"
#include "model/core/app_controller.h"

#include <QCommandLineParser>

#include <span>

namespace baibian {

/// Sets the application's name and version, from which its folders follow.
void nameApplication();

/// Sets the application's name, renderer, style, font and language. Call it once the QApplication
/// exists.
void setUpApplication();
/// Sets the variable that makes QML compile only what runs often. setUpApplication() calls it too.
void postponeQmlCompilation();

/// Parses the command line of the `baibian` program.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine();

    /// Whether the arguments ask for help or the version, or have a mistake to report.
    static bool asksOnlyForText(std::span<char*> arguments);

    /// Parses the arguments, and exits after answering --help or --version. A file's path is made
    /// absolute, since another process may open it.
    Result<LaunchRequest, QString> read(const QStringList& arguments);

private:
    QCommandLineParser m_parser;
};

} // namespace baibian
