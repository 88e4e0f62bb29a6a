#pragma once

#include "files/gomoku/game_record_codec.h"

namespace baibian::gomoku {

/// Games as players paste them, one a line: "h8 i9 g9", "H8I9G9" or "1. h8, 2. i9". The board is
/// the smallest of 15, 19 and 20 lines that holds the moves, unless a first line such as
/// "# 20x20-5-standard" names it.
class MoveTextFormat {
    Q_DECLARE_TR_FUNCTIONS(MoveTextFormat)

public:
    static bool matches(const QString& text);
    static ParsedGames read(const QString& text, std::optional<Rule> rule);
    /// Returns the first line that this variant needs, with its line end. The usual one needs none.
    static QString headerFor(const BoardVariant& variant);
};

} // namespace baibian::gomoku
