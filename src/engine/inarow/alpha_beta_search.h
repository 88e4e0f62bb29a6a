#pragma once

#include "engine/core/search_budget.h"
#include "engine/inarow/search_board.h"

namespace baibian::inarow {

struct SearchResult {
    Square move = 0;
    /// The score is in the points of SearchBoard::evaluation(), or close to ±winScore for a decided
    /// game.
    int score = 0;
    int depth = 0;
    std::int64_t nodes = 0;
};

inline constexpr int winScore = 30'000;
/// A score beyond this is a win or a loss, and its distance from winScore is the number of moves
/// left.
inline constexpr int decisiveScore = winScore - 1000;

/// A principal variation search with iterative deepening and a transposition table. The less the
/// network likes a move, the less deeply it is searched, and the worst are skipped. At the horizon
/// it follows chains of fours. Because it skips moves, its result is an estimate, and the provers
/// give proofs.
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
    enum class Bound : std::uint32_t { None, AtMost, AtLeast, Exact };
    struct Entry {
        std::uint32_t check : 20;
        std::uint32_t move : 10;
        Bound bound : 2;
        std::int16_t score;
        std::int16_t depth;
    };
    class Searcher;

    int m_tableBits;
    std::vector<Entry> m_table;
    BoardVariant m_tableVariant;
};

} // namespace baibian::inarow
