#pragma once

#include "files/gomoku/record_builder.h"

namespace baibian::gomoku {

/// Piskvork's .psq and Gomocup's .rec, which hold one game with a line "x,y,milliseconds" for each
/// move. The first begins with a header and ends with names, and the second begins with two names.
class PsqFormat {
public:
    static bool matches(const QString& text);
    static ParsedGame read(const QString& text, std::optional<Rule> rule);
    static QString write(const GameRecord& game, const QStringList& names);
};

} // namespace baibian::gomoku
