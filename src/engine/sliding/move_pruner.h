#pragma once

#include "engine/sliding/board.h"

namespace baibian::sliding {

/// Recognises move sequences that have the same effect as a shorter sequence, or as an equally long
/// one that sorts earlier. The first shortest solution contains no such sequence, so a search can
/// skip them all and meets far fewer duplicate boards (Taylor and Korf, 1993).
///
/// It is a finite automaton that reads the moves one by one, and knows the sequences up to a given
/// length.
class MovePruner {
public:
    using State = std::uint16_t;
    static constexpr State start = 0;
    static constexpr State pruned = 0xffff;

    MovePruner(Size size, int longestRun);

    State after(State state, Direction direction) const
    {
        return m_next[state][static_cast<int>(direction)];
    }

private:
    void recognise(const std::vector<Line>& runs);

    std::vector<std::array<State, directions.size()>> m_next;
};

} // namespace baibian::sliding
