#pragma once

#include <QString>

#include <optional>

namespace baibian {

/// Atomically, in a folder that exists. Gives the cause if it fails.
std::optional<QString> replaceFile(const QString& path, const QByteArray& bytes);

} // namespace baibian
