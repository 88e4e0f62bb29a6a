#pragma once

#include "engine/core/game_rules.h"
#include "engine/inarow/best_move_finder.h"

namespace baibian::inarow {

/// The worst that the opponent could do if it were their turn.
enum class Danger { None, ForcingWin, DoubleThreat, Win };

/// What the solver has proved about a position. None of it is an estimate.
struct PositionAnalysis {
    std::optional<GameValue> value;
    CellValues cells;
    Danger danger = Danger::None;
    std::vector<int> dangerousCells;
};

class Solver {
public:
    /// Recommends one move, and reports what can be proved quickly.
    SolverAdvice<int, PositionAnalysis> advise(const Board& board, SearchBudget& budget);
    /// Works like advise(), but searches far longer to prove the cells of a small board.
    SolverAdvice<int, PositionAnalysis> adviseAtLength(const Board& board, SearchBudget& budget);

private:
    SolverAdvice<int, PositionAnalysis> adviseWith(std::int64_t nodesForProofs, const Board& board,
                                                   SearchBudget& budget);

    BestMoveFinder m_finder{1};
};

} // namespace baibian::inarow
