#pragma once

#include "engine/tictactoe/board.h"

#include <array>

namespace baibian::tictactoe {

/// The winning rows of a board of at most 64 cells, and how near each player is to them.
class OpenRows {
public:
    static constexpr int mostCells = 64;

    struct Outlook {
        /// Erdős and Selfridge: give each row that the attacker can still fill 1 in 2 for every
        /// mark that it lacks. If these add up to less than 1 at the defender's turn, always taking
        /// the cell with the most weight stops them all.
        bool isHopeless = false;
        /// Of both players' rows through each cell. A move on a cell without any is as good as
        /// none.
        std::array<int, mostCells> weights{};
    };

    explicit OpenRows(const Board& board);

    /// Adds a mark, or takes it away again.
    void toggle(int cell, Mark mark)
    {
        m_marks[static_cast<std::size_t>(mark)] ^= std::uint64_t{1} << cell;
    }
    Outlook outlook(Mark attacker, Mark turn) const;

private:
    int m_length;
    std::vector<std::uint64_t> m_rows;
    std::array<std::uint64_t, 2> m_marks{};
};

} // namespace baibian::tictactoe
