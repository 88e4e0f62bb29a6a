#pragma once

#include "engine/core/result.h"
#include "files/core/problem.h"

#include <QString>

#include <string_view>

namespace baibian {

/// A whole puzzle on one line: `baibian:GAME:1:PAYLOAD`.
struct PuzzleCode {
    QString game;
    QString payload;

    /// Finds the code in a text, as it may have been copied with the words around it.
    static Result<PuzzleCode, Problem> find(const QString& text);
    static bool startsLikeOne(const QString& text);
    /// For a payload that its game can't read.
    static QString damagedText();
    QString toString() const;
};

/// What a puzzle's save and records are filed under: short, and safe as a file name.
QString puzzleKey(std::string_view puzzleText);

} // namespace baibian
