#pragma once

#include "engine/falling/well.h"

#include <string>
#include <string_view>

namespace baibian::falling {

inline constexpr char emptyCell = '.';

/// A well that remembers which kind of piece each cell came from.
class Stack {
public:
    Stack();

    const Well& well() const { return m_well; }
    /// One letter for each cell.
    std::string_view row(int y) const { return {m_letters[y].data(), wellWidth}; }
    bool isFull(int y) const { return row(y).find(emptyCell) == std::string_view::npos; }

    /// Puts a row on top. False, and nothing changes, unless it is one that play could leave.
    bool pile(std::string_view letters);
    /// Returns the number of rows that it cleared.
    int lock(const Piece& piece);
    /// The rows as they look in the moment between a piece's locking and their clearing.
    Stack picturedWith(const Piece& piece) const;

private:
    Well m_well;
    std::array<std::array<char, wellWidth>, wellRows> m_letters{};
};

/// Its rows from the top, joined by '/', as in ".T./TTT".
std::string drawingOf(const Piece& piece);

} // namespace baibian::falling
