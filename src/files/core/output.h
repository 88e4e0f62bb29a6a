#pragma once

#include <QString>

#include <optional>

namespace baibian {

/// Writes a file atomically in an existing folder, and returns the cause if that fails.
std::optional<QString> replaceFile(const QString& path, const QByteArray& bytes);

/// Turns any text into a file name that is safe on every system, and is never a path, hidden or
/// empty.
QString fileNameFor(const QString& text);

} // namespace baibian
