#pragma once

#include <QString>

#include <optional>

namespace baibian {

/// Atomically, in a folder that exists. Gives the cause if it fails.
std::optional<QString> replaceFile(const QString& path, const QByteArray& bytes);

/// Someone's text as the name of a file on any system: never a path, hidden, or empty.
QString fileNameFor(const QString& text);

} // namespace baibian
