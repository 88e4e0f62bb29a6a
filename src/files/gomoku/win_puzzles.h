#pragma once

#include "engine/gomoku/game_record.h"

#include <QString>

namespace baibian::gomoku {

/// A position that the player to move wins in `moves` moves of their own, all of them fours or
/// threes, and in no fewer such moves.
struct WinPuzzle {
    Board board;
    int moves = 0;
    QString key; ///< The puzzle's save and records are stored under this key.

    /// Lists the built-in puzzles, the shortest first.
    static const std::vector<WinPuzzle>& all();
    static bool isKey(const QString& key) { return key.startsWith(u"win-"); }
    /// Returns the index in all() of the puzzle with this key, or -1.
    static int indexOf(const QString& key);
};

} // namespace baibian::gomoku
