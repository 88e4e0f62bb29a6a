#pragma once

#include "engine/core/result.h"
#include "files/core/problem.h"

#include <QByteArray>
#include <QIODevice>

namespace baibian {

inline constexpr qint64 maxTextFileMiB = 64;

/// The first bytes of an ordinary file. A pipe or a device, which might never answer, is refused.
Result<QByteArray, Problem> readHead(const QString& path);

/// Shortened, so that a message can quote what someone typed.
QString excerpt(QStringView text);

/// The sentence that tells the player why a file wasn't opened.
QString refusalOf(const QString& fileName, const QString& cause);

/// The text of a file in UTF-8, UTF-16, UTF-32 or GBK, with every line end turned into '\n'.
Result<QString, Problem> readTextFile(const QString& path);
Result<QString, Problem> readText(QIODevice& device);
Result<QString, Problem> decodeText(const QByteArray& bytes);

} // namespace baibian
