#pragma once

#include "files/core/input_error.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace baibian::cli {

/// Writes to standard output and standard error, and erases the progress line before it does.
class Console {
public:
    Console() { m_sinceProgress.start(); }
    ~Console() { clearProgress(); }
    Q_DISABLE_COPY_MOVE(Console)

    void print(const QString& text);
    void print(const QJsonObject& object);
    void printError(const QString& text);
    /// Prints the error as `FILE:LINE: cause`, a form that editors can jump to.
    void printError(const QString& file, const InputError& problem);

    /// Returns false if some output was lost, for example on a full disk.
    bool isWritable() const;
    /// Flushes the output, and returns false if some of it was lost.
    bool finish() const;

    /// Shows a progress line, but only on a terminal and only once the work has taken a while.
    void showProgress(const QString& text);

private:
    void clearProgress();

    QElapsedTimer m_sinceProgress;
    qsizetype m_progressLength = 0;
};

/// Replaces the control characters in text from a file, so that printing it cannot control the
/// terminal.
QString printable(QString text);

} // namespace baibian::cli
