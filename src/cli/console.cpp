#include "cli/console.h"

#include <QJsonDocument>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace baibian::cli {
namespace {

void put(std::FILE* stream, const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

} // namespace

void Console::print(const QString& text)
{
    clearProgress();
    put(stdout, text.toUtf8() + '\n');
}

void Console::print(const QJsonObject& object)
{
    print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void Console::printError(const QString& text)
{
    clearProgress();
    std::fflush(stdout);
    put(stderr, text.toUtf8() + '\n');
}

void Console::printError(const QString& file, const InputError& problem)
{
    const QString place = problem.line > 0 ? file + ':' + QString::number(problem.line) : file;
    printError(printable(place + ": " + problem.cause));
}

bool Console::isWritable() const
{
    return std::ferror(stdout) == 0;
}

bool Console::finish() const
{
    return std::fflush(stdout) == 0 && isWritable();
}

void Console::showProgress(const QString& text)
{
    constexpr int intervalMs = 250;
    if (!m_sinceProgress.hasExpired(intervalMs))
        return;
    m_sinceProgress.restart();
    std::fflush(stdout);
    if (isatty(fileno(stderr)) == 0)
        return;
    clearProgress();
    put(stderr, text.toUtf8());
    m_progressLength = text.toUtf8().size();
}

void Console::clearProgress()
{
    if (m_progressLength > 0)
        put(stderr, '\r' + QByteArray(m_progressLength, ' ') + '\r');
    m_progressLength = 0;
}

QString printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

} // namespace baibian::cli
