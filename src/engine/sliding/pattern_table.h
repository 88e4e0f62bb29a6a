#pragma once

#include "engine/sliding/pattern_indexer.h"

#include <memory>
#include <stop_token>

namespace baibian::sliding {

/// An additive pattern database (Korf and Felner, 2002). For every arrangement of one group of
/// tiles, it gives how many moves of those tiles bring them home. Each move shifts only one tile,
/// so the distances of groups that share no tile add up to a lower bound for the board.
///
/// A move changes a group's distance by exactly one, so one bit for each entry is enough to tell
/// whether it rose or fell (Clausecker and Reinefeld, 2019).
class PatternTable {
public:
    struct State {
        PatternIndexer::Cells cells = 0;
        PatternIndexer::Order order = 0;
    };

    /// A state, and the address of its bit in the table. Reading that bit is the slow part of a
    /// search.
    struct Entry {
        State state;
        unsigned bit = 0;
        const std::uint64_t* word = nullptr;

        bool secondBit() const { return ((*word >> bit) & 1) != 0; }
        /// Whether this state is closer to the goal than the previous state, which was at
        /// `distance`.
        bool isCloser(int distance) const { return ((*word >> bit) & 1) == bitFor(distance - 1); }
    };

    /// Builds the table for `group`, which must be sorted. The table is unusable if `stop`
    /// interrupts the building.
    PatternTable(std::shared_ptr<const PatternIndexer> arrangements, std::vector<Tile> group,
                 const std::stop_token& stop);

    State stateOf(const Board& board) const;
    int distanceOf(const Board& board) const;
    std::size_t bytes() const { return m_bits.size() * sizeof(Word); }

    /// Returns the entry that results when one of the group's tiles moves between these cells.
    Entry after(State state, int from, int to) const
    {
        return entryOf(m_arrangements->stepOf(state.cells, from, to), state.order);
    }

private:
    using Word = std::uint64_t;
    static constexpr unsigned wordBits = 64;

    static Word bitFor(int distance) { return (distance >> 1) & 1; }

    Entry entryAt(State state, unsigned layout) const
    {
        return {state, layout % wordBits, &m_bits[state.order * m_words + layout / wordBits]};
    }

    Entry entryOf(const PatternIndexer::Step& step, PatternIndexer::Order before) const
    {
        return entryAt({step.cells, step.reordered[before]}, step.layout);
    }

    int goalLayout() const;

    std::shared_ptr<const PatternIndexer> m_arrangements;
    std::vector<Tile> m_group;
    // The bits are stored by order and then by layout, because most moves keep the order and so
    // stay on one memory page.
    std::size_t m_words;
    std::vector<Word> m_bits;
};

} // namespace baibian::sliding
