#pragma once

#include <QByteArrayView>
#include <QList>

#include <optional>

// These functions look at JSON text without parsing it. They find what QJsonDocument does not
// report: line numbers, the size of a value before it is built, and common mistakes.
namespace baibian {

int lineAtOffset(QByteArrayView json, qsizetype offset);

/// Where one element of an array lies in the text.
struct JsonElementSpan {
    int line = 0;
    qsizetype begin = 0;
    qsizetype end = 0;
    qsizetype values = 0; ///< This counts the values inside it, at any depth.
};

/// The sizes of a JSON object's parts.
struct JsonPartSizes {
    QList<JsonElementSpan>
        elements;              ///< These are the elements of the one array that was asked for.
    qsizetype otherValues = 0; ///< This counts the values outside those elements.
};

/// Scans the array under `key` of the outer object. It stops after more than `maxElements`.
JsonPartSizes outlineOf(QByteArrayView json, QByteArrayView key, qsizetype maxElements);

/// Returns the offset of the first place outside all strings where one of the marks begins.
std::optional<qsizetype> findOutsideStrings(QByteArrayView json,
                                            const QList<QByteArrayView>& marks);

} // namespace baibian
