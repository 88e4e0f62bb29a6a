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
    /// The line is one move long. Asked about the same board again, it tries harder to prove
    /// things.
    Advice<int, Insight> advise(const Board& board, Budget& budget);

private:
    Opponent m_master{1};
    std::optional<std::uint64_t> m_lastAsked;
};

} // namespace baibian::tictactoe
