#pragma once

#include "engine/sliding/notation.h"
#include "files/core/problem.h"

#include <QCoreApplication>

namespace baibian::sliding {

inline constexpr int maxBoards = 250'000;

struct ListedBoard {
    int line = 0;
    Result<Board, QString> board; ///< Or the cause. A board may still be unsolvable.
};

/// Boards as people type and paste them.
class BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    /// One board. Its rows may also stand on lines of their own.
    static Result<Board, QString> read(const QString& text);
    /// One board a line.
    static Result<std::vector<ListedBoard>, Problem> readList(const QString& text);
    /// Whether it is meant as a board, even if it is wrong.
    static bool resemblesOne(const QString& text);

    static QString whyUnsolvable();

private:
    static QString describe(const Flaw& flaw);
};

} // namespace baibian::sliding
