#pragma once

#include "engine/sliding/board.h"

namespace baibian::sliding {

/// Spots a run of moves that does the same as a shorter one, or as one of the same length that
/// comes earlier in the alphabet. A search that skips those still finds a shortest solution, and
/// meets far fewer boards twice (Taylor and Korf, 1993).
///
/// It is an automaton over the latest moves, which knows the runs up to a certain length.
class Detours {
public:
    using State = std::uint16_t;
    static constexpr State start = 0;
    static constexpr State detour = 0xffff;

    Detours(Size size, int longestRun);

    State after(State state, Direction direction) const
    {
        return m_next[state][static_cast<int>(direction)];
    }

private:
    void recognise(const std::vector<Line>& runs);

    std::vector<std::array<State, directions.size()>> m_next;
};

} // namespace baibian::sliding
