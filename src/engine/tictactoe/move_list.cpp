#include "engine/tictactoe/move_list.h"

#include <algorithm>

namespace baibian::tictactoe {

MoveList MoveList::sensible(const SearchBoard& position)
{
    const Mark player = position.turn();
    const Mark opponent = otherThan(player);
    MoveList moves;
    if (position.count(player, Threat::Five) > 0) {
        moves.add(position.find(player, Threat::Five), 0);
    } else if (position.count(opponent, Threat::Five) > 0) {
        moves.add(position.find(opponent, Threat::Five), 0);
    } else if (position.count(player, Threat::OpenFour) > 0) {
        return threatening(position, Threat::OpenFour);
    } else if (position.count(opponent, Threat::OpenFour) > 0) {
        const Square target = position.find(opponent, Threat::OpenFour);
        for (const Square square : position.squares()) {
            if (position.threat(player, square) >= Threat::Four
                || (position.threat(opponent, square) >= Threat::Four
                    && position.canBlock(square, opponent, target)))
                moves.add(square, position.moveScore(square));
        }
    } else {
        for (const Square square : position.squares()) {
            if (position.isFree(square))
                moves.add(square, position.moveScore(square));
        }
    }
    return moves;
}

MoveList MoveList::threatening(const SearchBoard& position, Threat least)
{
    MoveList moves;
    for (const Square square : position.squares()) {
        if (position.threat(position.turn(), square) >= least)
            moves.add(square, position.moveScore(square));
    }
    return moves;
}

void MoveList::putFirst(Square square)
{
    constexpr int highestScore = 1 << 20;
    for (int& entry : std::span(m_entries).first(m_size)) {
        if (squareIn(entry) == square)
            entry = highestScore * (1 << squareBits) + square;
    }
}

Square MoveList::takeBest()
{
    int& best = *std::ranges::max_element(std::span(m_entries).first(m_size));
    return squareIn(std::exchange(best, m_entries[--m_size]));
}

} // namespace baibian::tictactoe
