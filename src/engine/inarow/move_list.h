#pragma once

#include "engine/inarow/search_board.h"

#include <utility>

namespace baibian::inarow {

/// A list of moves that hands them out best first. Most searches stop after a few moves, so each is
/// picked when needed and the list is never sorted.
class MoveList {
public:
    /// Lists the moves worth trying, which is the first of these that exists: a win, the block of a
    /// four, an open four, the blocks of a three together with the player's own fours, or all free
    /// cells. Forbidden points are left out, so a list can be empty.
    static MoveList sensible(const SearchBoard& position);
    /// Works like sensible(), but leaves out the cells that are far from all marks.
    static MoveList promising(const SearchBoard& position);
    /// Lists the moves that make a threat at least as strong as `least`.
    static MoveList threatening(const SearchBoard& position, Threat least);

    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    /// Removes this move, and returns whether it was in the list.
    bool remove(Square square);
    /// Returns the score of the move that takeBest() would return. The list must not be empty.
    int bestScore() const { return *std::ranges::max_element(entries()) >> squareBits; }
    /// Gives each move a new score, and drops the moves for which `scoreOf` returns std::nullopt.
    template <class ScoreFunction>
    void rerank(ScoreFunction scoreOf)
    {
        for (int index = 0, count = std::exchange(m_size, 0); index < count; ++index) {
            const Square square = squareIn(m_entries[index]);
            if (const std::optional<int> score = scoreOf(square))
                add(square, *score);
        }
    }
    Square takeBest() { return takeBestWithScore().first; }
    std::pair<Square, int> takeBestWithScore();
    /// Drops the moves that score less than `least`.
    void dropBelow(int least);
    std::vector<Square> takeAll();

private:
    static constexpr int squareBits = 10;

    MoveList() {} // NOLINT: clearing the entries would cost more than filling them.
    static MoveList forcedMovesOrAll(const SearchBoard& position, bool skipsInactiveCells);
    std::span<const int> entries() const { return std::span(m_entries).first(m_size); }
    static Square squareIn(int entry) { return entry & ((1 << squareBits) - 1); }
    void add(Square square, int score) { m_entries[m_size++] = score * (1 << squareBits) + square; }

    // Each entry has the move's score in its high bits and its square in the low bits.
    std::array<int, maxSide * maxSide> m_entries;
    int m_size = 0;
};

} // namespace baibian::inarow
