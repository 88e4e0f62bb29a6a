#include "engine/tictactoe/board.h"

#include <algorithm>
#include <cassert>

namespace baibian::tictactoe {

bool BoardVariant::isAllowed() const
{
    return std::min(width, height) >= minSide && std::max(width, height) <= maxSide
           && winLength >= minRow && winLength <= std::min(maxRow, std::max(width, height));
}

bool Board::play(int cell)
{
    if (isFinished() || !isFree(cell))
        return false;
    put(cell, m_turn);
    m_lastMove = cell;
    m_turn = otherThan(m_turn);
    return true;
}

void Board::put(int cell, Mark mark)
{
    assert(isFree(cell));
    m_marks[cell] = mark;
    ++m_markCount;
    if (!m_winningLine)
        m_winningLine = winningLineThrough(cell);
}

std::optional<WinningLine> Board::winningLineThrough(int cell) const
{
    const int width = m_variant.width;
    const auto runFrom = [&](int right, int down) {
        int length = 0;
        for (int x = cell % width + right, y = cell / width + down;
             m_variant.contains(x, y) && at(y * width + x) == at(cell); x += right, y += down)
            ++length;
        return length;
    };
    for (const auto& [right, down] : directions) {
        const int behind = runFrom(-right, -down);
        const int ahead = runFrom(right, down);
        const int step = down * width + right;
        if (behind + 1 + ahead >= m_variant.winLength)
            return WinningLine{cell - behind * step, cell + ahead * step};
    }
    return std::nullopt;
}

} // namespace baibian::tictactoe
