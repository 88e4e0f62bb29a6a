#pragma once

#include "files/gomoku/game_record_codec.h"

namespace baibian::gomoku {

/// The Smart Game Format. Of each game's variations only the first is read, which is the game
/// itself.
class SgfFormat {
    Q_DECLARE_TR_FUNCTIONS(SgfFormat)

public:
    static constexpr int maxNesting = 1000;

    static bool matches(const QString& text);
    static ParsedGames read(const QString& text, std::optional<Rule> rule);
    static QString write(const GameRecord& game, const QStringList& names);
};

} // namespace baibian::gomoku
