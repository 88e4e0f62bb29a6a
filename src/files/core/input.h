#pragma once

#include "engine/core/result.h"
#include "files/core/input_error.h"

#include <QByteArray>
#include <QIODevice>

namespace baibian {

inline constexpr qint64 maxTextFileMiB = 64;

/// Returns the first 64 KiB of an ordinary file. It refuses a pipe or a device, which might block.
Result<QByteArray, InputError> readHead(const QString& path);

/// Returns the first `count` characters as a reader sees them, so that an emoji or an accented
/// letter is never split.
QStringView firstCharacters(QStringView text, qsizetype count);
/// Shortens the text, so that a message can quote it.
QString excerpt(QStringView text);

/// Returns the sentence that tells the player why a file was not opened.
QString refusalOf(const QString& fileName, const QString& cause);

/// Returns the cause with its line number in front, if it has one.
QString causeAtLine(const InputError& error);

/// Reads a file in UTF-8, UTF-16, UTF-32 or GBK, and turns every line end into '\n'.
Result<QString, InputError> readTextFile(const QString& path);
Result<QString, InputError> readText(QIODevice& device);
Result<QString, InputError> decodeText(const QByteArray& bytes);

} // namespace baibian
