#include "engine/sliding/pattern_table.h"

#include "engine/sliding/pattern_bfs.h"

#include <algorithm>
#include <cassert>

namespace baibian::sliding {

PatternTable::PatternTable(std::shared_ptr<const PatternIndexer> arrangements,
                           std::vector<Tile> group, const std::stop_token& stop)
    : m_arrangements(std::move(arrangements)),
      m_group(std::move(group)),
      m_words((m_arrangements->layoutCount() + wordBits - 1) / wordBits)
{
    assert(std::ranges::is_sorted(m_group));
    const BitMatrix bits = secondBitsOfDistances(*m_arrangements, goalLayout(), stop);
    m_bits = transposed(bits).words;
}

PatternTable::State PatternTable::stateOf(const Board& board) const
{
    State state;
    std::vector<Tile> order;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (std::ranges::binary_search(m_group, board.tiles()[cell])) {
            state.cells |= 1U << cell;
            order.push_back(board.tiles()[cell]);
        }
    }
    state.order = PatternIndexer::numberOf(order);
    return state;
}

// The table holds bit 1 of the distance, and the tiles' Manhattan distances give bit 0. That is
// enough to find a move towards the goal, so this walks to the goal and counts the steps.
int PatternTable::distanceOf(const Board& board) const
{
    const State start = stateOf(board);
    int layout = m_arrangements->layoutOf(start.cells, board.blank());
    PatternIndexer::Order order = start.order;
    int lowBits = entryAt(start, layout).secondBit() ? 2 : 0;
    for (const Tile tile : m_group)
        lowBits ^= board.size().distance(board.cellOf(tile), tile - 1) & 1;

    int distance = 0;
    std::vector<PatternIndexer::Step> steps;
    for (const int goal = goalLayout(); layout != goal || order != 0; ++distance) {
        m_arrangements->listSteps(layout, steps);
        const auto downhill = *std::ranges::find_if(steps, [&](const PatternIndexer::Step& step) {
            return entryOf(step, order).isCloser(lowBits - distance);
        });
        layout = downhill.layout;
        order = downhill.reordered[order];
    }
    return distance;
}

int PatternTable::goalLayout() const
{
    const Board goal(m_arrangements->size());
    return m_arrangements->layoutOf(stateOf(goal).cells, goal.blank());
}

} // namespace baibian::sliding
