#pragma once

#include <QByteArray>
#include <QMap>

namespace baibian {

/// Reads any bytes, and goes on to play what it has accepted. False if that breaks a promise, such
/// as that a puzzle comes back from its own text.
using Reader = bool (*)(const QByteArray& bytes);

/// By the name of their folder in tests/fixtures/fuzz.
const QMap<QString, Reader>& readers();

} // namespace baibian
