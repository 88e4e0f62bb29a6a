#pragma once

#include "engine/core/budget.h"
#include "engine/sliding/pattern_table.h"

#include <optional>

namespace baibian::sliding {

/// Finds shortest solutions for one small size, by iterative deepening (IDA*) over pattern tables.
/// Making one builds the tables, which takes a moment. Any number of threads may then share it.
class ShortestSearch {
public:
    static bool canHandle(Size size);
    explicit ShortestSearch(Size size);

    /// A shortest solution, which may be the `known` one. Nothing if the budget is spent first.
    std::optional<Line> improve(const Board& board, const Line& known, Budget& budget) const;

private:
    class Run;

    std::vector<PatternTable> m_tables;
    std::array<int, PatternTable::mostCells> m_tableOfTile{};
};

} // namespace baibian::sliding
