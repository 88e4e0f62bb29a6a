#pragma once

#include "engine/falling/well.h"

#include <string>
#include <string_view>

namespace baibian::falling {

inline constexpr char emptyCell = '.';

/// The locked cells of the well, with the kind of piece that each came from.
class Stack {
public:
    Stack();

    const Well& well() const { return m_well; }
    /// Returns a row as one letter for each cell.
    std::string_view row(int y) const { return {m_letters[y].data(), wellWidth}; }
    bool isFull(int y) const { return row(y).find(emptyCell) == std::string_view::npos; }

    /// Adds a row on top. It returns false, and changes nothing, if the row is empty, full or
    /// malformed.
    bool addRow(std::string_view letters);
    /// Locks the piece into the stack, and returns the number of rows that it cleared.
    int lock(const Piece& piece);
    /// Returns the stack with the piece added, and with its full rows not yet cleared.
    Stack beforeClearing(const Piece& piece) const;

private:
    Well m_well;
    std::array<std::array<char, wellWidth>, wellRows> m_letters{};
};

/// Draws the piece as text, with its rows from the top joined by '/', as in ".T./TTT".
std::string drawingOf(const Piece& piece);

} // namespace baibian::falling
