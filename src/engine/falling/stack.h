#pragma once

#include "engine/falling/well.h"

#include <string>
#include <string_view>
#include <vector>

namespace baibian::falling {

inline constexpr char emptyCell = '.';
/// This is the letter of a cell that came from no piece, such as one of a garbage row.
inline constexpr char greyCell = 'X';

/// The locked cells of the well, with the kind of piece that each came from.
class Stack {
public:
    Stack();

    const Well& well() const { return m_well; }
    /// Returns a row as one letter for each cell.
    std::string_view row(int y) const { return {m_letters[y].data(), wellWidth}; }
    bool isFull(int y) const { return row(y).find(emptyCell) == std::string_view::npos; }

    /// Counts the rows that have a grey cell.
    int greyRows() const;

    /// Replaces a row. It returns false, and changes nothing, if the letters are not a row.
    bool setRow(int y, std::string_view letters);
    void setCell(int x, int y, char letter);
    /// Removes the full rows, which only a painted or a pasted stack can have.
    void clearFullRows();
    /// Pushes the stack up by one grey row with a hole in this column. What leaves the top is lost.
    void addGarbageRow(int hole);
    /// Locks the piece into the stack, and returns the number of rows that it cleared.
    int lock(const Piece& piece);
    /// Lists the rows that the piece would fill.
    std::vector<int> rowsFilledBy(const Piece& piece) const;

    bool operator==(const Stack&) const = default;

private:
    Well m_well;
    std::array<std::array<char, wellWidth>, wellRows> m_letters{};
};

/// Reads rows that are joined by '/' and listed from the floor up. It skips malformed ones.
Stack parseStack(std::string_view text);
std::string stackText(const Stack& stack);

/// Draws the piece as text, with its rows from the top joined by '/', as in ".T./TTT".
std::string drawingOf(const Piece& piece);

} // namespace baibian::falling
