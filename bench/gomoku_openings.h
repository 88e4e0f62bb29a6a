#pragma once

#include "engine/tictactoe/move_chooser.h"
#include "engine/tictactoe/move_list.h"

namespace baibian::tictactoe {

/// Returns a 15×15 board with a few random marks close together, on which a short search favours
/// neither side much. From an empty board the first player would nearly always win.
inline Board balancedOpening(Random& random)
{
    constexpr int side = 15;
    constexpr int spread = 5;
    for (AlphaBetaSearch search(12);;) {
        Board board({side, side, 5});
        const int corner = (1 + random.below(9)) * side + 1 + random.below(9);
        for (const int marks = 3 + random.below(4); board.markCount() < marks;)
            board.play(corner + random.below(spread) * side + random.below(spread));

        SearchBoard position(board);
        std::vector<Square> moves;
        for (MoveList sensible = MoveList::sensible(position); !sensible.isEmpty();)
            moves.push_back(sensible.takeBest());
        SearchBudget budget;
        if (std::abs(search.choose(position, moves, {.nodes = 1500}, budget).score)
            < pointsPerLogit / 2)
            return board;
    }
}

} // namespace baibian::tictactoe
