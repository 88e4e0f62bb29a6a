#pragma once

#include "engine/core/random.h"
#include "engine/tictactoe/alpha_beta_search.h"
#include "engine/tictactoe/win_prover.h"

namespace baibian::tictactoe {

enum class Difficulty { Beginner = 1, Casual, Strong, Master };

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

/// Chooses the computer's moves at each difficulty. The seed decides between equally good moves.
class MoveChooser {
public:
    explicit MoveChooser(std::uint64_t seed, int tableBits = 19)
        : m_random(seed), m_search(tableBits)
    {
    }

    /// Returns a free cell, however small the budget is. At the Master level it uses the whole
    /// budget, up to `nodes` positions.
    int choose(const Board& board, Difficulty level, SearchBudget& budget,
               std::int64_t nodes = INT64_MAX);
    /// Returns the strongest move that it can find, using the results already proved in `values`.
    int chooseBest(const Board& board, const CellValues& values, SearchBudget& budget,
                   std::int64_t nodes);

private:
    std::vector<Square> candidates(const SearchBoard& position, const CellValues& values);
    Square chooseWithoutSearch(const SearchBoard& position, Difficulty level);

    Random m_random;
    AlphaBetaSearch m_search;
};

} // namespace baibian::tictactoe
