#pragma once

#include <QByteArrayView>
#include <QList>

// QJsonDocument forgets where things stood, and people who write a file by hand need the line.

namespace baibian {

int lineAtOffset(QByteArrayView json, qsizetype offset);

/// The line on which each element starts, for the array under `key` in a valid JSON object.
QList<int> linesOfElements(QByteArrayView json, QByteArrayView key);

} // namespace baibian
