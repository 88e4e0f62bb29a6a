#pragma once

#include "engine/core/budget.h"
#include "engine/sliding/detours.h"
#include "engine/sliding/pattern_table.h"

#include <optional>

namespace baibian::sliding {

/// On 4×4, large tables take ten times as long to build, and search with an eighth of the work.
enum class TableSize { Small, Large };

/// Decides whether a board of one small size can be solved in so many moves, depth first over
/// pattern tables. Making one builds the tables. Any number of threads may then share it.
class ShortestSearch {
public:
    struct Result {
        std::optional<Line> line; ///< Nothing if there is none, or if the budget is spent.
        std::uint64_t nodes = 0;  ///< Boards expanded.
    };

    struct Effort {
        int threads = 1;
        std::uint64_t nodesBefore = 0; ///< That two moves fewer took, which tells how hard it is.
    };

    static bool canHandle(Size size);
    static bool hasLargeTables(Size size) { return size == Size{4, 4}; }

    /// If it is asked to stop, it is of no use.
    ShortestSearch(Size size, TableSize tableSize, const std::stop_token& stop = {});

    std::size_t tableBytes() const;
    /// All solutions of a board are even, or all are odd, and so is this.
    int lowerBound(const Board& board) const;
    /// No shorter solution may exist. The line doesn't depend on the number of threads.
    Result solveIn(int moves, const Board& board, Budget& budget, const Effort& effort) const;

private:
    static constexpr int views = 2;
    struct Node;
    using Nodes = std::vector<Node>;
    class Expander;

    /// A square board mirrored in its diagonal needs as many moves, so the same tables give a
    /// second lower bound. Each is a view of the board.
    struct View {
        std::array<std::uint8_t, Arrangements::mostCells> cellFor{};
        std::array<std::uint8_t, Arrangements::mostCells> tableOfTile{};
    };

    Node rootOf(const Board& board) const;

    Sources m_sources;
    Detours m_detours;
    std::vector<PatternTable> m_tables;
    std::array<View, views> m_views;
};

} // namespace baibian::sliding
