#pragma once

#include "engine/core/random.h"
#include "engine/inarow/alpha_beta_search.h"
#include "engine/inarow/move_list.h"

namespace baibian::inarow {

/// Returns a few random moves close together, after which a short search gives neither side a lead
/// of `largestLead` points. From an empty board the first player would nearly always win.
inline std::vector<int> randomOpening(Random& random, int largestLead = pointsPerLogit / 2)
{
    constexpr int side = usualGomoku.width;
    constexpr int spread = 5;
    for (AlphaBetaSearch search(12);;) {
        Board board(usualGomoku);
        std::vector<int> cells;
        const int corner = (1 + random.below(9)) * side + 1 + random.below(9);
        for (const int marks = 3 + random.below(4); board.markCount() < marks;) {
            if (const int cell = corner + random.below(spread) * side + random.below(spread);
                board.play(cell))
                cells.push_back(cell);
        }
        SearchBoard position(board);
        SearchBudget budget;
        if (std::abs(search
                         .choose(position, MoveList::sensible(position).takeAll(), {.nodes = 1500},
                                 budget)
                         .score)
            < largestLead)
            return cells;
    }
}

} // namespace baibian::inarow
