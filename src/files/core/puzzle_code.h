#pragma once

#include "engine/core/result.h"
#include "files/core/input_error.h"

#include <QString>

#include <string_view>

namespace baibian {

/// A whole puzzle as one line of text that players can share: `baibian:GAME:1:PAYLOAD`.
struct PuzzleCode {
    QString game;
    QString payload;

    /// Finds a code anywhere in the text, since it may have been copied with words around it.
    static Result<PuzzleCode, InputError> find(const QString& text);
    static bool startsLikeOne(const QString& text);
    /// Returns the message for a code whose payload its game cannot read.
    static QString damagedText();
    QString toString() const;
};

template <class Rules>
QString gameId()
{
    return QString::fromStdString(std::string(Rules::id));
}

template <class Rules>
QString puzzleCodeOf(const std::string& puzzleText)
{
    return PuzzleCode{gameId<Rules>(), QString::fromStdString(puzzleText)}.toString();
}

/// Returns the key under which a puzzle's save and records are stored. It is short, and safe as a
/// file name.
QString puzzleKey(std::string_view puzzleText);

} // namespace baibian
