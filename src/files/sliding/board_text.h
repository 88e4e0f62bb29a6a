#pragma once

#include "engine/sliding/notation.h"
#include "files/core/input_error.h"

#include <QCoreApplication>

namespace baibian::sliding {

inline constexpr int maxBoards = 250'000;

struct ListedBoard {
    int line = 0;
    /// For an invalid line, this holds the cause. A valid board may still be unsolvable.
    Result<Board, QString> board;
};

/// Reads sliding boards in the forms that people type and paste.
class BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    /// Reads one board, whose rows may be separated by '/' or by line ends.
    static Result<Board, QString> read(const QString& text);
    /// Reads a text that has one board on each line.
    static Result<std::vector<ListedBoard>, InputError> readList(const QString& text);
    /// Whether the text seems meant as a board, even an invalid one.
    static bool resemblesOne(const QString& text);

    static QString whyUnsolvable();

private:
    static QString describe(const BoardError& error);
};

} // namespace baibian::sliding
