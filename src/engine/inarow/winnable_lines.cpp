#include "engine/inarow/winnable_lines.h"

#include <bit>

namespace baibian::inarow {

WinnableLines::WinnableLines(const Board& board) : m_length(board.variant().winLength)
{
    const BoardVariant& variant = board.variant();
    for (int cell = 0; cell < variant.cells(); ++cell) {
        if (const auto mark = board.at(cell))
            toggle(cell, *mark);
        for (const auto& [right, down] : directions) {
            if (!variant.contains(cell % variant.width + right * (m_length - 1),
                                  cell / variant.width + down * (m_length - 1)))
                continue;
            std::uint64_t row = 0;
            for (int step = 0; step < m_length; ++step)
                row |= std::uint64_t{1} << (cell + step * (down * variant.width + right));
            m_rows.push_back(row);
        }
    }
}

WinnableLines::Assessment WinnableLines::assess(Mark attacker, Mark turn) const
{
    const std::uint64_t attacking = m_marks[static_cast<std::size_t>(attacker)];
    const std::uint64_t defending = m_marks[static_cast<std::size_t>(otherThan(attacker))];
    Assessment assess;
    int danger = 0;
    for (const std::uint64_t row : m_rows) {
        const bool isAttackers = (row & defending) == 0;
        if (!isAttackers && (row & attacking) != 0)
            continue;
        const int weight = 1 << std::popcount(row & (attacking | defending));
        danger += isAttackers ? weight : 0;
        for (std::uint64_t cells = row & ~(attacking | defending); cells != 0; cells &= cells - 1)
            assess.weights[std::countr_zero(cells)] += isAttackers ? 4 * weight : weight;
    }
    // One move by the attacker can at most double the sum of the weights.
    assess.isHopeless = danger * (turn == attacker ? 2 : 1) < 1 << m_length;
    return assess;
}

} // namespace baibian::inarow
