#pragma once

#include "engine/inarow/board.h"

#include <array>

namespace baibian::inarow {

/// Tracks which winning rows each player can still complete, on a board of at most 64 cells.
class WinnableLines {
public:
    static constexpr int mostCells = 64;

    struct Assessment {
        /// Whether the attacker provably cannot win, by the Erdős-Selfridge theorem. Each row that
        /// the attacker can still fill weighs 1/2^n, where n marks are missing. If the weights add
        /// up to less than 1 on the defender's turn, always taking the heaviest cell blocks every
        /// row.
        bool isHopeless = false;
        /// For each cell, this is the weight of both players' open rows through it. A move on a
        /// cell of weight 0 is useless.
        std::array<int, mostCells> weights{};
    };

    explicit WinnableLines(const Board& board);

    /// Adds the mark, or removes it if it is already there.
    void toggle(int cell, Mark mark)
    {
        m_marks[static_cast<std::size_t>(mark)] ^= std::uint64_t{1} << cell;
    }
    Assessment assess(Mark attacker, Mark turn) const;

private:
    int m_length;
    std::vector<std::uint64_t> m_rows;
    std::array<std::uint64_t, 2> m_marks{};
};

} // namespace baibian::inarow
