#pragma once

#include "engine/core/search_budget.h"
#include "engine/tictactoe/search_board.h"

namespace baibian::tictactoe {

struct SearchResult {
    Square move = 0;
    /// The score is in the points of SearchBoard::evaluation(), or close to ±winScore for a decided
    /// game.
    int score = 0;
    int depth = 0;
};

inline constexpr int winScore = 30'000;
/// A score beyond this is a win or a loss, and its distance from winScore is the number of moves
/// left.
inline constexpr int decisiveScore = winScore - 1000;

/// A principal variation search with iterative deepening and a transposition table. Late moves are
/// searched less deeply or skipped, and at the horizon it follows chains of fours, where every
/// reply is forced. Because it skips moves, its result is an estimate; WinProver gives proofs.
class AlphaBetaSearch {
public:
    struct Limits {
        int depth = 64;
        std::int64_t nodes = INT64_MAX;
        /// Each root move gets a random bonus of up to this many points, which `seed` decides.
        int randomness = 0;
        std::uint64_t seed = 0;
    };

    /// The transposition table takes 8 << `tableBits` bytes, and is allocated by the first search.
    explicit AlphaBetaSearch(int tableBits = 19) : m_tableBits(tableBits) {}

    /// Returns the best of `moves`, which must not be empty. Among equally good moves, the earliest
    /// wins.
    SearchResult choose(SearchBoard& position, std::vector<Square> moves, Limits limits,
                        SearchBudget& budget);

private:
    enum class Bound : std::uint8_t { AtMost, AtLeast, Exact };
    struct Entry {
        std::uint16_t check = 0;
        std::int16_t score = 0;
        std::int16_t move = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::AtMost;
    };
    class Searcher;

    int m_tableBits;
    std::vector<Entry> m_table;
    BoardVariant m_tableVariant;
};

} // namespace baibian::tictactoe
