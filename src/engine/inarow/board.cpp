#include "engine/inarow/board.h"
#include "engine/inarow/padded_board.h"

#include <algorithm>
#include <cassert>

namespace baibian::inarow {

bool BoardVariant::isAllowed() const
{
    return std::min(width, height) >= minSide && std::max(width, height) <= maxSide
           && winLength >= minRow && winLength <= std::min(maxRow, std::max(width, height))
           && (rule == Rule::Freestyle || winLength == usualGomoku.winLength);
}

bool Board::isFinished() const
{
    for (int cell = 0; cell < m_variant.cells(); ++cell) {
        if (canPlay(cell))
            return false;
    }
    return true;
}

std::optional<Foul> Board::foulAt(int cell) const
{
    if (!m_variant.hasFouls(Mark::X))
        return std::nullopt;
    PaddedBoard grid(*this);
    return grid.foulAt(grid.squareOf(cell));
}

bool Board::canPlay(int cell) const
{
    return !winner() && isFree(cell) && (m_turn != Mark::X || !foulAt(cell));
}

bool Board::play(int cell)
{
    if (!canPlay(cell) || m_opening.awaitsChoice())
        return false;
    playUnchecked(cell);
    return true;
}

void Board::playUnchecked(int cell)
{
    put(cell, m_turn);
    m_lastMove = cell;
    m_opening.countStones(m_markCount);
    m_turn = otherThan(m_turn);
}

bool Board::resign()
{
    if (isFinished() || !m_opening.isOver())
        return false;
    m_hasResigned = true;
    return true;
}

void Board::put(int cell, Mark mark)
{
    assert(isFree(cell));
    m_marks[cell] = mark;
    ++m_markCount;
    // While a position is set up, a further mark can make a winning row too long.
    if (m_winningLine && !winningLineThrough(m_winningLine->from)) {
        m_winningLine.reset();
        for (int other = 0; other < m_variant.cells() && !m_winningLine; ++other)
            m_winningLine = at(other) ? winningLineThrough(other) : std::nullopt;
    }
    if (!m_winningLine)
        m_winningLine = winningLineThrough(cell);
}

Board Board::without(int cell) const
{
    Board copy(m_variant);
    for (int other = 0; other < m_variant.cells(); ++other) {
        if (const auto mark = at(other); mark && other != cell)
            copy.put(other, *mark);
    }
    copy.setTurn(m_turn);
    return copy;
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
        const int excess = behind + 1 + ahead - m_variant.winLength;
        if (excess == 0 || (excess > 0 && !m_variant.needsExactRow(at(cell).value_or(Mark::X))))
            return WinningLine{cell - behind * step, cell + ahead * step};
    }
    return std::nullopt;
}

} // namespace baibian::inarow
