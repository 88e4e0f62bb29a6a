#pragma once

#include "engine/core/game.h"
#include "engine/tictactoe/opponent.h"

namespace baibian::tictactoe {

/// What the other player could do if it were their turn.
enum class Danger { None, ForcingWin, DoubleThreat, Win };

/// Everything in here is proved.
struct Insight {
    std::optional<Value> value;
    CellValues cells;
    Danger danger = Danger::None;
    std::vector<int> dangerousCells;
};

class Solver {
public:
    /// The line is one move long.
    Advice<int, Insight> advise(const Board& board, Budget& budget);
    /// The same, with many more positions for proving the cells of a small board.
    Advice<int, Insight> adviseAtLength(const Board& board, Budget& budget);

private:
    Advice<int, Insight> adviseWith(std::int64_t nodesForProofs, const Board& board,
                                    Budget& budget);

    Opponent m_master{1};
};

} // namespace baibian::tictactoe
