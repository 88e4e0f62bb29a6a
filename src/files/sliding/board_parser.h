#pragma once

#include "engine/sliding/goal.h"
#include "engine/sliding/notation.h"

#include <QCoreApplication>
#include <QStringList>

namespace baibian::sliding {

/// Reads one sliding board in the forms that people type and paste.
class BoardParser {
    Q_DECLARE_TR_FUNCTIONS(BoardParser)

public:
    /// A board's text is refused past this length, not counting extra spaces.
    static constexpr qsizetype maxLength = 10'000;

    /// The words of a board, row by row.
    using Rows = QList<QStringList>;

    /// Reads a board, whose rows may be separated by '/' or by line ends.
    static Result<Board, QString> read(const QString& text);
    /// Splits a text into rows of words, ignoring brackets and quotes. Digits that run together
    /// become separate words.
    static Result<Rows, QString> rowsOf(const QString& text);
    /// Makes a board of the words. It finds the blank, and skips a number in front of the tiles.
    static Result<Board, QString> fromRows(const Rows& rows);

    /// Whether the word is a symbol that people write for the blank.
    static bool isBlankSymbol(const QString& word);
    /// Whether the text seems meant as a board, even an invalid one.
    static bool resemblesBoard(const QString& text);
    /// Says why a board cannot reach the goal, and names the other goal if it can reach that.
    static QString whyUnsolvable(const Board& board, Goal goal = Goal::BlankLast);

private:
    static Result<Board, QString> fromTiles(Rows rows);
    static QString describe(const BoardError& error);
};

} // namespace baibian::sliding
