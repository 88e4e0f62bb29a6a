#pragma once

#include "engine/sliding/arrangements.h"

#include <memory>
#include <stop_token>

namespace baibian::sliding {

/// For one group of tiles: how many moves of those tiles alone it takes to bring them home, from
/// every arrangement (Korf and Felner, 2002). The distances of groups that share no tile add up to
/// a lower bound.
///
/// A move changes the distance by exactly one, so one bit an entry tells which way (Clausecker and
/// Reinefeld, 2019).
class PatternTable {
public:
    struct State {
        Arrangements::Cells cells = 0;
        Arrangements::Order order = 0;
    };

    /// A state, and the word that holds its bit. Reading that is the slow part of a search.
    struct Entry {
        State state;
        unsigned bit = 0;
        const std::uint64_t* word = nullptr;

        bool secondBit() const { return ((*word >> bit) & 1) != 0; }
        /// Than the state before it, which was at `distance`.
        bool isCloser(int distance) const { return ((*word >> bit) & 1) == bitFor(distance - 1); }
    };

    /// `group` is in ascending order. If it is asked to stop, the table is of no use.
    PatternTable(std::shared_ptr<const Arrangements> arrangements, std::vector<Tile> group,
                 const std::stop_token& stop);

    State stateOf(const Board& board) const;
    int distanceOf(const Board& board) const;
    std::size_t bytes() const { return m_bits.size() * sizeof(Word); }

    /// After one of the group's tiles has moved.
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

    Entry entryOf(const Arrangements::Step& step, Arrangements::Order before) const
    {
        return entryAt({step.cells, step.reordered[before]}, step.layout);
    }

    int goalLayout() const;

    std::shared_ptr<const Arrangements> m_arrangements;
    std::vector<Tile> m_group;
    // By order, and then by layout: most moves keep the order, and so stay on one page of memory.
    std::size_t m_words;
    std::vector<Word> m_bits;
};

} // namespace baibian::sliding
