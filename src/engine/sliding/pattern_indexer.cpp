#include "engine/sliding/pattern_indexer.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace baibian::sliding {
namespace {

unsigned regionAround(int cell, unsigned free, const NeighbourTable& neighbours)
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

PatternIndexer::PatternIndexer(Size size, int tiles)
    : m_size(size), m_sources(neighbourTableOf(size)), m_tiles(tiles)
{
    assert(size.cells() <= mostCells);
    listLayouts();
    listReorders();
}

PatternIndexer::Order PatternIndexer::numberOf(std::span<const Tile> order)
{
    std::ptrdiff_t number = 0;
    for (auto tile = order.begin(); tile != order.end(); ++tile) {
        number = number * (order.end() - tile)
                 + std::count_if(tile, order.end(), [&](Tile later) { return later < *tile; });
    }
    return static_cast<Order>(number);
}

void PatternIndexer::listSteps(int layout, std::vector<Step>& steps) const
{
    const auto [cells, region] = m_layoutList[layout];
    steps.clear();
    for (unsigned rest = cells; rest != 0; rest &= rest - 1) {
        const int from = std::countr_zero(rest);
        for (const int to : m_sources[from]) {
            if (to >= 0 && ((region >> to) & 1) != 0)
                steps.push_back(stepOf(cells, from, to));
        }
    }
}

void PatternIndexer::listLayouts()
{
    const unsigned all = (1U << m_size.cells()) - 1;
    for (unsigned cells = 0; cells <= all; ++cells) {
        if (std::popcount(cells) != m_tiles)
            continue;
        if (m_layouts.empty() || cells >> 8 != m_layoutList.back().cells >> 8U)
            m_setsBefore[cells >> 8] = static_cast<std::uint16_t>(m_layouts.size());
        m_setsWithin[cells & 0xff] =
            static_cast<std::uint8_t>(m_layouts.size() - m_setsBefore[cells >> 8]);
        std::uint64_t& packed =
            m_layouts.emplace_back(std::uint64_t{m_layoutList.size()} << firstLayoutShift);
        std::uint64_t number = 0;
        for (unsigned free = all & ~cells; free != 0; ++number) {
            const unsigned region = regionAround(std::countr_zero(free), free, m_sources);
            for (unsigned rest = region; rest != 0; rest &= rest - 1)
                packed |= number << (regionBits * std::countr_zero(rest));
            m_layoutList.push_back({static_cast<Cells>(cells), static_cast<Cells>(region)});
            free &= ~region;
        }
    }
}

void PatternIndexer::listReorders()
{
    std::vector<Tile> order(m_tiles);
    std::iota(order.begin(), order.end(), 0);
    std::vector<Tile> moved;
    for (int oldRank = 0; oldRank < m_tiles; ++oldRank) {
        for (int newRank = 0; newRank < m_tiles; ++newRank) {
            do {
                moved = order;
                moved.erase(moved.begin() + oldRank);
                moved.insert(moved.begin() + newRank, order[oldRank]);
                m_reorders.push_back(numberOf(moved));
            } while (std::ranges::next_permutation(order).found);
        }
    }
    m_orderCount = static_cast<int>(m_reorders.size()) / (m_tiles * m_tiles);
}

} // namespace baibian::sliding
