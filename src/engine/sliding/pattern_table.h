#pragma once

#include "engine/sliding/board.h"

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace baibian::sliding {

/// For one group of tiles on a board of up to 16 cells: how many moves of those tiles alone it
/// takes to bring them home, from every arrangement (Korf and Felner, 2002). The distances of
/// groups that share no tile add up to a lower bound.
///
/// An entry is a layout (the group's cells, and the region of the other cells that the blank is
/// in) and the order of the tiles in those cells. A move changes the distance by exactly one, so
/// one bit an entry tells which way (Clausecker and Reinefeld, 2019).
class PatternTable {
public:
    static constexpr int mostCells = 16;

    struct State {
        std::uint16_t cells = 0;
        std::uint16_t order = 0;
        int distance = 0;
    };

    /// `group` is in ascending order.
    PatternTable(Size size, std::vector<Tile> group);

    State stateOf(const Board& board) const;

    /// After one of the group's tiles has moved.
    State after(State state, int from, int to) const
    {
        const Step step = stepOf(state.cells, from, to);
        const std::uint16_t order = step.reordered[state.order];
        const bool isCloser = bitAt(step.layout, order) == bitFor(state.distance - 1);
        return {step.cells, order, state.distance + (isCloser ? -1 : 1)};
    }

private:
    using Cells = std::uint16_t;
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    struct Layout {
        Cells cells;
        Cells region;
    };

    struct Step {
        Cells cells;
        int layout;
        const std::uint16_t* reordered; // The order after the step, by the order before.
        bool keepsOrder;
    };

    static bool bitFor(int distance) { return (distance & 2) != 0; }
    static int rankIn(Cells cells, int cell) { return std::popcount(cells & ((1U << cell) - 1)); }

    bool bitAt(int layout, int order) const
    {
        return ((m_bits[layout * m_words + order / wordBits] >> (order % wordBits)) & 1) != 0;
    }

    int layoutOf(Cells cells, int blank) const { return m_layouts[m_setNumbers[cells]][blank]; }

    Step stepOf(Cells before, int from, int to) const
    {
        const auto cells = static_cast<Cells>(before ^ (1U << from) ^ (1U << to));
        const int oldRank = rankIn(before, from);
        const int newRank = rankIn(cells, to);
        return {cells, layoutOf(cells, from),
                &m_reorders[(oldRank * m_group.size() + newRank) * m_orders], oldRank == newRank};
    }

    void listLayouts();
    void listReorders();
    void fill();
    void spread(int layout, std::span<const Word> orders, std::vector<Word>& reached) const;
    std::vector<Step> stepsFrom(int layout) const;
    State unmeasuredStateOf(const Board& board) const;

    Size m_size;
    Sources m_sources;
    std::vector<Tile> m_group;
    int m_orders = 0;
    std::size_t m_words = 0; // For the orders of one layout.

    std::vector<Layout> m_layoutList;
    std::vector<std::uint16_t> m_setNumbers;                     // By cells.
    std::vector<std::array<std::uint16_t, mostCells>> m_layouts; // By set number and blank.
    std::vector<std::uint16_t> m_reorders;                       // By old rank, new rank and order.
    std::vector<Word> m_bits;
};

} // namespace baibian::sliding
