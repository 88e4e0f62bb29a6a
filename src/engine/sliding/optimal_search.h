#pragma once

#include "engine/core/search_budget.h"
#include "engine/sliding/move_pruner.h"
#include "engine/sliding/pattern_table.h"

#include <optional>

namespace baibian::sliding {

/// For 4×4 boards, the large tables take ten times as long to build, and make searches eight times
/// as fast.
enum class TableSize { Small, Large };

/// Finds a solution of a small board with an exact number of moves. This is one iteration of IDA*:
/// a depth-first search that drops a board when the moves made plus the pattern tables' lower bound
/// exceed the limit. The bound never overestimates, so no solution within the limit is lost.
///
/// The constructor builds the tables. Any number of threads may then share the object.
class OptimalSearch {
public:
    struct Result {
        /// It is empty if there is no such solution, or if the budget ran out.
        std::optional<Line> line;
        std::uint64_t nodes = 0; ///< This is the number of boards that were expanded.
    };

    struct Effort {
        int threads = 1;
        /// This is how many boards the previous, shallower search expanded, which predicts the
        /// work.
        std::uint64_t nodesBefore = 0;
    };

    static bool canHandle(Size size);
    static bool hasLargeTables(Size size) { return size == Size{4, 4}; }

    /// Builds the pattern tables. The object is unusable if `stop` interrupts that.
    OptimalSearch(Size size, TableSize tableSize, const std::stop_token& stop = {});

    std::size_t tableBytes() const;
    /// Returns a lower bound on the moves needed. It is even or odd just as every solution of the
    /// board is.
    int lowerBound(const Board& board) const;
    /// Searches for a solution of exactly `moves` moves, given that no shorter one exists. The
    /// result does not depend on the number of threads.
    Result solveIn(int moves, const Board& board, SearchBudget& budget, const Effort& effort) const;

private:
    static constexpr int views = 2;
    struct Node;
    using Nodes = std::vector<Node>;
    class NodeExpander;

    /// The board as it is, or mirrored in its diagonal. A mirrored square board needs equally many
    /// moves, so the same tables give a second lower bound.
    struct BoardView {
        std::array<std::uint8_t, PatternIndexer::mostCells> cellFor{};
        std::array<std::uint8_t, PatternIndexer::mostCells> tableOfTile{};
    };

    Node rootOf(const Board& board) const;

    NeighbourTable m_sources;
    MovePruner m_pruner;
    std::vector<PatternTable> m_tables;
    std::array<BoardView, views> m_views;
};

} // namespace baibian::sliding
