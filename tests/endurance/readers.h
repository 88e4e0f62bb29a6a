#pragma once

#include <QByteArray>
#include <QMap>

namespace baibian {

/// A reader parses any bytes, and then plays what it has accepted. It returns false if an invariant
/// breaks, such as that a puzzle can be read back from its own text.
using Reader = bool (*)(const QByteArray& bytes);

/// Returns the readers by the name of their folder in tests/fixtures/fuzz.
const QMap<QString, Reader>& readers();

} // namespace baibian
