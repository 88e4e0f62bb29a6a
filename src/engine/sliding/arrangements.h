#pragma once

#include "engine/core/bits.h"
#include "engine/sliding/board.h"

#include <span>

namespace baibian::sliding {

/// Numbers the ways in which a group of tiles can lie on a board of up to 16 cells. Each is a
/// layout (the group's cells, and the region of the other cells that the blank is in) and an order
/// of the tiles in those cells. Groups of one size share this, which keeps it in the cache.
class Arrangements {
public:
    static constexpr int mostCells = 16;
    using Cells = std::uint16_t;
    using Order = std::uint16_t;

    /// What a move does to all orders of a layout.
    struct Step {
        Cells cells;
        int layout;
        const Order* reordered; ///< The order after the step, by the order before.
        bool keepsOrder;
    };

    Arrangements(Size size, int tiles);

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
    /// The sorted one is 0.
    static Order numberOf(std::span<const Tile> order);

    Step stepOf(Cells before, int from, int to) const
    {
        const auto cells = static_cast<Cells>(before ^ (1U << from) ^ (1U << to));
        const int oldRank = countBits(before & ((1U << from) - 1));
        const int newRank = countBits(cells & ((1U << to) - 1));
        // All moves that keep the order share the first table.
        const int table = oldRank == newRank ? 0 : oldRank * m_tiles + newRank;
        return {cells, layoutOf(cells, from), &m_reorders[table * m_orderCount], table == 0};
    }

    /// Fills `steps`, which is handed in to save allocating it.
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
    Sources m_sources;
    int m_tiles;
    int m_orderCount = 0;
    std::vector<Layout> m_layoutList;
    // All packed tight, since a search pushes these out of the cache as fast as it reads them. A
    // set's number is the sum of one part for its high byte and one for its low byte. Its word has
    // its first layout, and for each cell the number of the region.
    std::array<std::uint16_t, 256> m_setsBefore{};
    std::array<std::uint8_t, 256> m_setsWithin{};
    std::vector<std::uint64_t> m_layouts;
    std::vector<Order> m_reorders; // By old rank, new rank and order.
};

} // namespace baibian::sliding
