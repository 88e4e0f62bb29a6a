#pragma once

#include <QByteArrayView>
#include <QList>

// These functions find line numbers for error messages, which QJsonDocument does not keep.

namespace baibian {

int lineAtOffset(QByteArrayView json, qsizetype offset);

/// Returns the line on which each element of the array under `key` starts. The JSON must be valid.
QList<int> linesOfElements(QByteArrayView json, QByteArrayView key);

} // namespace baibian
