#pragma once

#include "engine/core/bits.h"
#include "engine/sliding/board.h"

#include <span>

namespace baibian::sliding {

/// Numbers the ways in which a group of tiles can lie on a board of up to 16 cells. An arrangement
/// is a layout and an order. The layout says which cells the group occupies and which free region
/// holds the blank, and the order says which tile is in which of those cells. Groups of one size
/// share these tables, which keeps them in the CPU cache.
class PatternIndexer {
public:
    static constexpr int mostCells = 16;
    using Cells = std::uint16_t;
    using Order = std::uint16_t;

    /// The effect of one move on a layout, for every order of the tiles.
    struct Step {
        Cells cells;
        int layout;
        /// This table maps the order before the move to the order after it.
        const Order* reordered;
        bool keepsOrder;
    };

    PatternIndexer(Size size, int tiles);

    Size size() const { return m_size; }
    int layoutCount() const { return static_cast<int>(m_layoutList.size()); }
    int orderCount() const { return m_orderCount; }
    int layoutOf(Cells cells, int blank) const
    {
        const std::uint64_t packed =
            m_layouts[m_setsBefore[cells >> 8] + m_setsWithin[cells & 0xff]];
        return static_cast<int>((packed >> firstLayoutShift)
                                + ((packed >> (regionBits * blank)) & 7));
    }
    /// Returns the lexicographic rank of the permutation, which is 0 for the sorted one.
    static Order numberOf(std::span<const Tile> order);

    Step stepOf(Cells before, int from, int to) const
    {
        const auto cells = static_cast<Cells>(before ^ (1U << from) ^ (1U << to));
        const int oldRank = countBits(before & ((1U << from) - 1));
        const int newRank = countBits(cells & ((1U << to) - 1));
        // Moves that keep the tiles' order all use table 0, which is the identity.
        const int table = oldRank == newRank ? 0 : oldRank * m_tiles + newRank;
        return {cells, layoutOf(cells, from), &m_reorders[table * m_orderCount], table == 0};
    }

    /// Fills `steps` with the moves from this layout. The caller reuses the vector to avoid
    /// allocations.
    void listSteps(int layout, std::vector<Step>& steps) const;

private:
    static constexpr int regionBits = 3;
    static constexpr int firstLayoutShift = regionBits * mostCells;

    struct Layout {
        Cells cells;
        Cells region;
    };

    void listLayouts();
    void listReorders();

    Size m_size;
    NeighbourTable m_sources;
    int m_tiles;
    int m_orderCount = 0;
    std::vector<Layout> m_layoutList;
    // These tables are packed tightly to stay in the CPU cache. A set of cells is numbered by
    // adding an entry for its high byte to one for its low byte. That number indexes m_layouts,
    // whose word holds the set's first layout and each cell's region.
    std::array<std::uint16_t, 256> m_setsBefore{};
    std::array<std::uint8_t, 256> m_setsWithin{};
    std::vector<std::uint64_t> m_layouts;
    // This is indexed by the moved tile's old rank, its new rank and the order.
    std::vector<Order> m_reorders;
};

} // namespace baibian::sliding
