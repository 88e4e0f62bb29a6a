#include "engine/sliding/detours.h"

#include "engine/core/random.h"

#include <algorithm>
#include <cassert>
#include <deque>
#include <span>
#include <unordered_map>
#include <utility>

namespace baibian::sliding {
namespace {

// What a run of moves does on a board that has room on all sides of the blank.
struct Effect {
    std::uint64_t hash = 0;                     // Of where the tiles end up.
    std::array<int, directions.size()> reach{}; // How far the blank strays in each direction.

    explicit Effect(const Line& run)
    {
        constexpr int side = 16;
        constexpr std::array<int, directions.size()> steps{side, -side, 1, -1};
        constexpr int middle = side * side / 2 + side / 2;
        std::array<std::uint8_t, side * side> moved{}; // A tile's first cell, xor its present one.
        int blank = middle;
        for (const Direction direction : run) {
            const int from = blank + steps[static_cast<int>(direction)];
            const int tile = moved[from] ^ from;
            hash ^= Random(tile << 8 | from).next() ^ Random(tile << 8 | blank).next();
            moved[blank] = static_cast<std::uint8_t>(tile ^ blank);
            blank = from;
            const int down = blank / side - middle / side;
            const int right = blank % side - middle % side;
            std::ranges::transform(reach, std::array{down, -down, right, -right}, reach.begin(),
                                   std::ranges::max);
        }
    }

    bool fits(Size size) const
    {
        return reach[0] + reach[1] < size.height && reach[2] + reach[3] < size.width;
    }

    // Only then is it possible wherever the other is.
    bool staysWithin(const Effect& other) const
    {
        return std::ranges::equal(reach, other.reach, std::less_equal());
    }
};

} // namespace

// Runs are tried by length and then by alphabet, so the first to have an effect is the one to keep.
Detours::Detours(Size size, int longestRun) : m_next(1)
{
    std::unordered_multimap<std::uint64_t, Effect> kept{{0, Effect({})}};
    std::vector<Line> detours;
    std::vector<Line> runs(1);
    for (int length = 1; length <= longestRun; ++length) {
        for (Line& run : std::exchange(runs, {})) {
            State state = start;
            for (const Direction move : run)
                state = after(state, move);
            run.emplace_back();
            for (const Direction direction : directions) {
                run.back() = direction;
                if (after(state, direction) == detour)
                    continue;
                const Effect effect(run);
                const auto [first, last] = kept.equal_range(effect.hash);
                if (std::any_of(first, last, [&](const auto& entry) {
                        return entry.second.staysWithin(effect);
                    })) {
                    detours.push_back(run);
                } else if (effect.fits(size)) {
                    kept.emplace(effect.hash, effect);
                    runs.push_back(run);
                }
            }
        }
        recognise(detours);
    }
}

// A tree of the runs, in which a move that leads off the tree goes on from the longest ending that
// is on it (Aho and Corasick, 1975).
void Detours::recognise(const std::vector<Line>& runs)
{
    m_next.assign(1, {});
    for (const Line& run : runs) {
        State state = start;
        for (const Direction move : std::span(run).first(run.size() - 1)) {
            if (after(state, move) == start) {
                m_next[state][static_cast<int>(move)] = static_cast<State>(m_next.size());
                m_next.emplace_back();
            }
            state = after(state, move);
        }
        m_next[state][static_cast<int>(run.back())] = detour;
    }
    assert(m_next.size() < detour);

    // Each state with that of its longest ending.
    for (std::deque<std::pair<State, State>> queue{{start, start}}; !queue.empty();
         queue.pop_front()) {
        const auto [state, ending] = queue.front();
        for (std::size_t move = 0; move < directions.size(); ++move) {
            State& next = m_next[state][move];
            const State fallback = state == start ? start : m_next[ending][move];
            if (next == start)
                next = fallback;
            else if (next != detour)
                queue.emplace_back(next, fallback);
        }
    }
}

} // namespace baibian::sliding
