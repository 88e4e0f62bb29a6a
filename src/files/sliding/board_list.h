#pragma once

#include "files/core/input_error.h"
#include "files/sliding/board_parser.h"

namespace baibian::sliding {

inline constexpr int maxBoards = 250'000;

struct ParsedBoard {
    int line = 0;
    /// For an invalid board, this holds the cause. A valid board may still be unsolvable.
    Result<Board, QString> board;
};

/// Reads a text of boards, each on one line or with one row a line. It skips titles and comments.
Result<std::vector<ParsedBoard>, InputError> readBoardList(const QString& text);

} // namespace baibian::sliding
