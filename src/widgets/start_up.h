#pragma once

#include "engine/core/result.h"
#include "model/core/app_controller.h"

#include <QCommandLineParser>

#include <span>

namespace baibian {

/// Sets the application's name and version, from which its folders follow, and tunes the process
/// for a quick start. Call it before any other thread runs.
void setUpProcess();

/// Sets the application's renderer, style, font and language. Call it once the QApplication exists.
void setUpApplication();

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
