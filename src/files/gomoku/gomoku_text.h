#pragma once

#include "engine/gomoku/review.h"

#include <QCoreApplication>

namespace baibian::gomoku {

/// The words about a game that the window and the command line share.
class GomokuText {
    Q_DECLARE_TR_FUNCTIONS(GomokuText)

public:
    static QString colorName(Mark mark);
    static QString ruleName(Rule rule);
    /// Says who has won, or else who is to move.
    static QString stateOf(const Board& board, std::optional<Mark> winner);
    static QString foulText(Foul foul);
    /// Names a turning point at the move with this index, and the better move.
    static QString headlineOf(const Mistake& mistake, std::size_t index, int side);
    /// Says which part of the headline is proved, and which is a guess.
    static QString certaintyOf(const Mistake& mistake);
};

} // namespace baibian::gomoku
