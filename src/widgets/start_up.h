#pragma once

#include "engine/core/result.h"
#include "model/core/shell.h"

#include <QCommandLineParser>

namespace baibian {

/// Sets the name, renderer, style, font and language. Call it once the QApplication exists.
void setUpApplication();

/// The arguments of `baibian`.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine();

    /// A file's path is made absolute, as another process may open it. Ends the program after
    /// answering --help or --version.
    Result<Launch, QString> read(const QStringList& arguments);

private:
    QCommandLineParser m_parser;
};

} // namespace baibian
