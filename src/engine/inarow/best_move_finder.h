#pragma once

#include "engine/core/random.h"
#include "engine/inarow/alpha_beta_search.h"
#include "engine/inarow/win_prover.h"

namespace baibian::inarow {

/// For each cell, this is the proved result of playing there, if one is known.
using CellValues = std::vector<std::optional<GameValue>>;

/// Treats an unproved move as a draw, for comparing it with other moves.
inline GameValue valueOrDraw(std::optional<GameValue> proved)
{
    return proved.value_or(GameValue::Draw);
}

/// This many positions take some tens of milliseconds, and are many times what a 4×4 board needs.
inline constexpr std::int64_t nodesForQuickProofs = 100'000;

/// Proves the results of as many moves as `nodes` positions allow, the most promising first. On a
/// large board it proves nothing and returns at once.
CellValues valuesOfCells(const Board& board, std::int64_t nodes, SearchBudget& budget);

/// Returns twice the number of steps, along rows and columns, from the middle of the board.
int distanceFromMiddle(const BoardVariant& variant, int cell);

/// Finds moves with the search and the provers together. The game must not be over, and the seed
/// decides between equally good moves.
class BestMoveFinder {
public:
    explicit BestMoveFinder(std::uint64_t seed, int tableBits = 19)
        : m_random(seed), m_search(tableBits)
    {
    }

    Random& random() { return m_random; }

    /// Returns the strongest move that it can find within the budget and `nodes` positions, however
    /// few those are. It uses the results that are already proved in `values`.
    int bestMove(const Board& board, const CellValues& values, SearchBudget& budget,
                 std::int64_t nodes = INT64_MAX);
    int bestMove(const Board& board, SearchBudget& budget, std::int64_t nodes = INT64_MAX)
    {
        return bestMove(board, valuesOfCells(board, nodesForQuickProofs, budget), budget, nodes);
    }

    /// A cell, and the search's score after it for the player who plays there.
    struct RatedMove {
        int cell = 0;
        int score = 0;
    };
    /// Runs only the search, over all cells but the excluded ones. It returns std::nullopt if no
    /// other move is worth trying.
    std::optional<RatedMove> search(const Board& board, AlphaBetaSearch::Limits limits,
                                    SearchBudget& budget, const std::vector<int>& excluded = {});

private:
    std::vector<Square> candidates(const SearchBoard& position, const CellValues& values);

    Random m_random;
    AlphaBetaSearch m_search;
};

} // namespace baibian::inarow
