#include "engine/inarow/move_list.h"

#include <algorithm>

namespace baibian::inarow {

MoveList MoveList::sensible(const SearchBoard& position)
{
    return forcedMovesOrAll(position, false);
}

MoveList MoveList::promising(const SearchBoard& position)
{
    // With six in a row, a cell next to a single mark is not active yet.
    MoveList moves = forcedMovesOrAll(position, position.variant().winLength < maxRow);
    if (moves.isEmpty())
        moves = sensible(position);
    return moves;
}

MoveList MoveList::threatening(const SearchBoard& position, Threat least)
{
    MoveList moves;
    const auto scoreOf = position.moveRater();
    position.forEachThreat(position.turn(), least, [&](Square square) {
        if (position.isAllowed(position.turn(), square))
            moves.add(square, scoreOf(square));
    });
    return moves;
}

MoveList MoveList::forcedMovesOrAll(const SearchBoard& position, bool skipsInactiveCells)
{
    const Mark player = position.turn();
    const Mark opponent = otherThan(player);
    MoveList moves;
    for (const Square forced : {position.winningSquare(player), position.winningSquare(opponent),
                                position.openFourSquare(player)}) {
        if (forced == 0)
            continue;
        if (position.isAllowed(player, forced))
            moves.add(forced, 0);
        return moves;
    }

    const auto scoreOf = position.moveRater();
    const auto add = [&](Square square) {
        if (position.isAllowed(player, square))
            moves.add(square, scoreOf(square));
    };
    const Square target = position.openFourSquare(opponent);
    // In renju, a distant mark can turn a false three into a real one, and so forbid the open four.
    const bool hasDistantDefence =
        target != 0 && position.variant().hasFouls(opponent)
        && position.countLines(opponent, target, LinePattern::OpenThree, LinePattern::WideThree)
               > 1;
    if (target != 0 && !hasDistantDefence) {
        position.forEachThreat(player, Threat::Four, add);
        position.forEachThreat(opponent, Threat::Four, [&](Square square) {
            if (position.threat(player, square) < Threat::Four
                && position.canBlock(square, opponent, target))
                add(square);
        });
        return moves;
    }
    for (const Square square : position.squares()) {
        if (skipsInactiveCells ? isActive(position.patterns(square)) : position.isFree(square))
            add(square);
    }
    return moves;
}

bool MoveList::remove(Square square)
{
    const auto found = std::ranges::find(entries(), square, squareIn);
    if (found == entries().end())
        return false;
    const std::ptrdiff_t index = found - entries().begin();
    m_entries[index] = m_entries[--m_size];
    return true;
}

std::pair<Square, int> MoveList::takeBestWithScore()
{
    int& best = *std::ranges::max_element(std::span(m_entries).first(m_size));
    const int entry = std::exchange(best, m_entries[--m_size]);
    return {squareIn(entry), entry >> squareBits};
}

void MoveList::dropBelow(int least)
{
    for (int index = 0, count = std::exchange(m_size, 0); index < count; ++index) {
        m_entries[m_size] = m_entries[index];
        m_size += (m_entries[index] >> squareBits) >= least ? 1 : 0;
    }
}

std::vector<Square> MoveList::takeAll()
{
    const std::span listed = std::span(m_entries).first(std::exchange(m_size, 0));
    std::ranges::sort(listed, std::greater());
    std::vector<Square> moves(listed.size());
    std::ranges::transform(listed, moves.begin(), squareIn);
    return moves;
}

} // namespace baibian::inarow
