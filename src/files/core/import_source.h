#pragma once

#include "files/core/input.h"
#include <QStringList>
#include <QVariant>

namespace baibian {

/// A file, or the content of a paste or a drop, that is to be opened.
struct ImportSource {
    QString name; ///< Messages use this name for the source.
    QString path; ///< It is empty unless the source is a file.
    QByteArray
        data;       ///< This is the beginning of a file, or a pasted picture that is still encoded.
    QString text;   ///< This is the beginning of a text file, or all of a pasted text.
    QVariant image; ///< This is a pasted picture that the system has already decoded.

    bool isFile() const { return !path.isEmpty(); }
    Result<QString, InputError> readAllText() const { return isFile() ? readTextFile(path) : text; }
};

/// How sure a game is that a source is meant for it, judging by the content.
enum class ImportMatch { None, Likely, Certain };

/// What to tell the player about an import.
struct ImportReport {
    QString summary;
    QStringList rejections; ///< There is one line for each item that was left out.
};

} // namespace baibian
