#pragma once

#include "engine/inarow/best_move_finder.h"

namespace baibian::tictactoe {

using namespace inarow;

enum class Difficulty { Beginner = 1, Casual, Strong, Master };

/// Chooses the computer's moves at each difficulty. The seed decides between equally good moves.
class MoveChooser {
public:
    explicit MoveChooser(std::uint64_t seed, int tableBits = 19) : m_finder(seed, tableBits) {}

    /// Returns a free cell, however small the budget is. At the Master level it uses the whole
    /// budget, up to `nodes` positions.
    int choose(const Board& board, Difficulty level, SearchBudget& budget,
               std::int64_t nodes = INT64_MAX);

private:
    Square chooseWithoutSearch(const SearchBoard& position, Difficulty level);

    BestMoveFinder m_finder;
};

} // namespace baibian::tictactoe
