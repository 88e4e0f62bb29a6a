#pragma once

#include "engine/core/game_rules.h"
#include "engine/sliding/solution.h"

#include <memory>
#include <unordered_map>

namespace baibian::sliding {

struct SolutionOptimality {
    bool isShortest = false;
};

/// Advises on sliding boards. It remembers its solutions for every board along them, and never
/// advises a longer one. Following hints therefore cannot go in circles, and undo and redo do not
/// change the advice.
class Solver {
public:
    SolverAdvice<Direction, SolutionOptimality> advise(const Board& board, SearchBudget& budget);

private:
    /// The solution of one board, as the end of a line that several boards share.
    struct KnownLine {
        std::shared_ptr<const Solution> whole;
        std::ptrdiff_t start = 0;
        bool wasSearched = false; ///< A search from this very board has run to its end.
    };

    const KnownLine* knownLineOf(const Board& board) const;
    Solution recall(const Board& board) const;
    void remember(Board board, const Solution& solution, bool wasSearched);

    PatternTableCache m_tables;
    std::unordered_map<std::string, KnownLine> m_known; // The key is the board's width and tiles.
};

} // namespace baibian::sliding
