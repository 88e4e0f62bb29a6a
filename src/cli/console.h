#pragma once

#include "files/core/problem.h"

#include <QElapsedTimer>
#include <QJsonObject>

namespace baibian::cli {

/// Standard output and standard error, with a progress line that keeps out of their way.
class Console {
public:
    Console() { m_sinceProgress.start(); }
    ~Console() { clearProgress(); }
    Q_DISABLE_COPY_MOVE(Console)

    void print(const QString& text);
    void print(const QJsonObject& object);
    void complain(const QString& text);
    /// As `FILE:LINE: cause`, which editors can jump to.
    void complain(const QString& file, const Problem& problem);

    /// False if some output was lost, as on a full disk.
    bool isWritable() const;
    /// The same, after writing what is still buffered.
    bool finish() const;

    /// Shown only on a terminal, and only once work has gone on for a while.
    void showProgress(const QString& text);

private:
    void clearProgress();

    QElapsedTimer m_sinceProgress;
    qsizetype m_progressLength = 0;
};

/// Other people's text with its control characters replaced, so that it can't steer a terminal.
QString printable(QString text);

} // namespace baibian::cli
