#include "files/core/input.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <QTextBoundaryFinder>
#include <algorithm>

namespace baibian {
namespace {

struct InputText {
    Q_DECLARE_TR_FUNCTIONS(InputText)
};

constexpr qint64 maxBytes = maxTextFileMiB * 1024 * 1024;

QString decode(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringDecoder(*marked)(bytes);

    // Zero bytes mean UTF-16 without a byte order mark, and their positions give the byte order.
    if (bytes.contains('\0')) {
        qsizetype leadOfOddPlaces = 0;
        for (qsizetype index = 0; index + 1 < bytes.size(); index += 2)
            leadOfOddPlaces += int{bytes[index + 1] == 0} - int{bytes[index] == 0};
        return QStringDecoder(leadOfOddPlaces > 0 ? QStringConverter::Utf16LE
                                                  : QStringConverter::Utf16BE)(bytes);
    }
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);

    // One stray byte must not spoil a file, so an encoding is accepted if it decodes most of the
    // non-ASCII text. GB18030 includes GBK.
    for (const char* encoding : {"UTF-8", "GB18030", "windows-1252"}) {
        QStringDecoder decoder(encoding);
        if (!decoder.isValid())
            continue;
        QString text = decoder(bytes);
        const auto foreign =
            std::ranges::count_if(text, [](QChar letter) { return letter.unicode() > 127; });
        if (4 * text.count(QChar::ReplacementCharacter) <= foreign)
            return text;
    }
    return QString::fromLatin1(bytes);
}

std::optional<InputError> open(QFile& file)
{
    const QFileInfo info(file);
    if (!info.exists())
        return InputError{InputText::tr("there is no such file")};
    if (info.isDir())
        return InputError{InputText::tr("it is a folder, not a file")};
    if (!file.open(QIODevice::ReadOnly))
        return InputError{file.errorString()};
    return std::nullopt;
}

} // namespace

Result<QByteArray, InputError> readHead(const QString& path)
{
    constexpr qint64 headBytes = qint64{64} * 1024;
    if (const QFileInfo info(path); info.exists() && !info.isDir() && !info.isFile())
        return InputError{InputText::tr("it is not an ordinary file")};
    QFile file(path);
    if (const auto problem = open(file))
        return *problem;
    return file.read(headBytes);
}

QStringView firstCharacters(QStringView text, qsizetype count)
{
    if (text.size() <= count)
        return text;
    // No real character has more UTF-16 units than this, so a huge text need not be analysed.
    constexpr qsizetype unitsPerCharacter = 32;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text.left(count * unitsPerCharacter));
    qsizetype end = 0;
    for (; count > 0 && finder.toNextBoundary() >= 0; --count)
        end = finder.position();
    return text.first(end);
}

QString excerpt(QStringView text)
{
    constexpr qsizetype longest = 24;
    const QStringView start = firstCharacters(text, longest);
    return start.size() == text.size() ? text.toString() : start.toString() + u'…';
}

QString refusalOf(const QString& fileName, const QString& cause)
{
    return InputText::tr("Can’t open “%1”: %2.").arg(fileName, cause);
}

QString causeAtLine(const InputError& error)
{
    return error.line > 0
               ? InputText::tr("line %1: %2").arg(QString::number(error.line), error.cause)
               : error.cause;
}

Result<QString, InputError> readTextFile(const QString& path)
{
    QFile file(path);
    if (const auto problem = open(file))
        return *problem;
    return readText(file);
}

Result<QString, InputError> readText(QIODevice& device)
{
    // A pipe has no known size, so the limit is also checked while reading.
    constexpr qint64 chunkBytes = qint64{1024} * 1024;
    QByteArray bytes;
    while (std::max<qint64>(device.size(), bytes.size()) <= maxBytes) {
        const QByteArray chunk = device.read(chunkBytes);
        if (chunk.isEmpty())
            return decodeText(bytes);
        bytes += chunk;
    }
    return InputError{InputText::tr("it is larger than the limit of %1 MiB").arg(maxTextFileMiB)};
}

Result<QString, InputError> decodeText(const QByteArray& bytes)
{
    QString text = decode(bytes);
    if (text.contains(QChar::Null))
        return InputError{InputText::tr("it is not a text file")};
    // Files that were joined together contain byte order marks, and DOS files end with Ctrl+Z.
    text.remove(QChar::ByteOrderMark).remove(u'\x1a');
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace baibian
