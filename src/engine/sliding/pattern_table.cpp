#include "engine/sliding/pattern_table.h"

#include <algorithm>
#include <cassert>

namespace baibian::sliding {
namespace {

// Its place among all orders of the same tiles, the sorted one being 0.
std::uint16_t numberOf(const std::vector<Tile>& order)
{
    std::ptrdiff_t number = 0;
    for (auto tile = order.begin(); tile != order.end(); ++tile) {
        number = number * (order.end() - tile)
                 + std::count_if(tile, order.end(), [&](Tile later) { return later < *tile; });
    }
    return static_cast<std::uint16_t>(number);
}

unsigned regionAround(int cell, unsigned free, const Sources& neighbours)
{
    unsigned region = 1U << cell;
    for (unsigned unvisited = region; unvisited != 0;) {
        const int next = std::countr_zero(unvisited);
        unvisited &= unvisited - 1;
        for (const int neighbour : neighbours[next]) {
            const unsigned added = neighbour < 0 ? 0 : (1U << neighbour) & free & ~region;
            region |= added;
            unvisited |= added;
        }
    }
    return region;
}

} // namespace

PatternTable::PatternTable(Size size, std::vector<Tile> group)
    : m_size(size), m_sources(sourcesOf(size)), m_group(std::move(group))
{
    assert(size.cells() <= mostCells && std::ranges::is_sorted(m_group));
    listLayouts();
    listReorders();
    fill();
}

PatternTable::State PatternTable::stateOf(const Board& board) const
{
    // The table holds the second bit of the distance, and the tiles' own distances give the first.
    // That is enough to tell downhill from uphill, and so to count the steps to the goal.
    State state = unmeasuredStateOf(board);
    int layout = layoutOf(state.cells, board.blank());
    int order = state.order;
    int lowBits = 0;
    for (const Tile tile : m_group)
        lowBits ^= m_size.distance(board.cellOf(tile), tile - 1) & 1;
    lowBits |= bitAt(layout, order) ? 2 : 0;

    const Board goal(m_size);
    const int goalLayout = layoutOf(unmeasuredStateOf(goal).cells, goal.blank());
    for (; layout != goalLayout || order != 0; ++state.distance) {
        lowBits = (lowBits + 3) % 4;
        const std::vector<Step> steps = stepsFrom(layout);
        const Step downhill = *std::ranges::find_if(steps, [&](const Step& step) {
            return bitAt(step.layout, step.reordered[order]) == bitFor(lowBits);
        });
        layout = downhill.layout;
        order = downhill.reordered[order];
    }
    return state;
}

PatternTable::State PatternTable::unmeasuredStateOf(const Board& board) const
{
    State state;
    std::vector<Tile> order;
    for (int cell = 0; cell < m_size.cells(); ++cell) {
        if (std::ranges::binary_search(m_group, board.tiles()[cell])) {
            state.cells |= 1U << cell;
            order.push_back(board.tiles()[cell]);
        }
    }
    state.order = numberOf(order);
    return state;
}

void PatternTable::listLayouts()
{
    const unsigned all = (1U << m_size.cells()) - 1;
    m_setNumbers.resize(all + 1);
    for (unsigned cells = 0; cells <= all; ++cells) {
        if (std::popcount(cells) != std::ssize(m_group))
            continue;
        m_setNumbers[cells] = static_cast<std::uint16_t>(m_layouts.size());
        auto& byBlank = m_layouts.emplace_back();
        for (unsigned free = all & ~cells; free != 0;) {
            const unsigned region = regionAround(std::countr_zero(free), free, m_sources);
            for (unsigned rest = region; rest != 0; rest &= rest - 1)
                byBlank[std::countr_zero(rest)] = static_cast<std::uint16_t>(m_layoutList.size());
            m_layoutList.push_back({static_cast<Cells>(cells), static_cast<Cells>(region)});
            free &= ~region;
        }
    }
}

void PatternTable::listReorders()
{
    const int count = static_cast<int>(m_group.size());
    for (int oldRank = 0; oldRank < count; ++oldRank) {
        for (int newRank = 0; newRank < count; ++newRank) {
            std::vector<Tile> order = m_group;
            do {
                std::vector<Tile> moved = order;
                moved.erase(moved.begin() + oldRank);
                moved.insert(moved.begin() + newRank, order[oldRank]);
                m_reorders.push_back(numberOf(moved));
            } while (std::ranges::next_permutation(order).found);
        }
    }
    m_orders = static_cast<int>(m_reorders.size()) / (count * count);
    m_words = (m_orders + wordBits - 1) / wordBits;
}

// A breadth-first search from the goal, that takes all orders of a layout at once as a bit set.
void PatternTable::fill()
{
    m_bits.resize(m_layoutList.size() * m_words);
    std::vector<Word> frontier(m_bits.size());
    std::vector<Word> reached(m_bits.size());
    std::vector<Word> seen(m_bits.size());

    const Board goal(m_size);
    reached[layoutOf(unmeasuredStateOf(goal).cells, goal.blank()) * m_words] = 1;
    for (int distance = 0; reached != seen; ++distance) {
        for (std::size_t word = 0; word < m_bits.size(); ++word) {
            frontier[word] = reached[word] & ~seen[word];
            m_bits[word] |= bitFor(distance) ? frontier[word] : 0;
        }
        seen = reached;
        for (int layout = 0; layout < std::ssize(m_layoutList); ++layout)
            spread(layout, std::span(frontier).subspan(layout * m_words, m_words), reached);
    }
}

void PatternTable::spread(int layout, std::span<const Word> orders,
                          std::vector<Word>& reached) const
{
    if (std::ranges::all_of(orders, [](Word word) { return word == 0; }))
        return;
    for (const Step& step : stepsFrom(layout)) {
        const std::span<Word> target = std::span(reached).subspan(step.layout * m_words, m_words);
        for (std::size_t word = 0; word < m_words; ++word) {
            if (step.keepsOrder) {
                target[word] |= orders[word];
                continue;
            }
            for (Word rest = orders[word]; rest != 0; rest &= rest - 1) {
                const unsigned order = step.reordered[word * wordBits + std::countr_zero(rest)];
                target[order / wordBits] |= Word{1} << (order % wordBits);
            }
        }
    }
}

std::vector<PatternTable::Step> PatternTable::stepsFrom(int layout) const
{
    const auto [cells, region] = m_layoutList[layout];
    std::vector<Step> steps;
    steps.reserve(directions.size() * m_group.size());
    for (unsigned rest = cells; rest != 0; rest &= rest - 1) {
        const int from = std::countr_zero(rest);
        for (const int to : m_sources[from]) {
            if (to >= 0 && ((region >> to) & 1) != 0)
                steps.push_back(stepOf(cells, from, to));
        }
    }
    return steps;
}

} // namespace baibian::sliding
