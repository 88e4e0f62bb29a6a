#pragma once

#include "engine/tictactoe/field.h"

#include <utility>

namespace baibian::tictactoe {

/// Moves that come out in the order of their promise. Most searches stop after the first few, so
/// they are picked one by one instead of sorted.
class MoveList {
public:
    /// The first that there is of: a win, a block of a four, an open four, the blocks of a three
    /// with the player's own fours, and all free cells.
    static MoveList sensible(const Field& field);
    /// Those that make at least this.
    static MoveList threatening(const Field& field, Threat least);

    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    /// If it is among them.
    void putFirst(Spot spot);
    /// Gives each another promise, and drops those for which `promiseOf` has none.
    template <class Promise>
    void rerank(Promise promiseOf)
    {
        for (int index = 0, count = std::exchange(m_size, 0); index < count; ++index) {
            const Spot spot = spotIn(m_entries[index]);
            if (const std::optional<int> promise = promiseOf(spot))
                add(spot, *promise);
        }
    }
    Spot takeBest();

private:
    static constexpr int spotBits = 10;

    MoveList() {} // NOLINT: clearing the entries would cost more than filling them.
    static Spot spotIn(int entry) { return entry & ((1 << spotBits) - 1); }
    void add(Spot spot, int promise) { m_entries[m_size++] = promise * (1 << spotBits) + spot; }

    std::array<int, maxSide * maxSide> m_entries; // The promise, and below it the spot.
    int m_size = 0;
};

} // namespace baibian::tictactoe
