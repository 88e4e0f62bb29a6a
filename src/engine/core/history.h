#pragma once

#include "engine/core/game.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <utility>
#include <vector>

namespace baibian {

enum class Author { Player, Answer };

/// What one undo takes back.
template <class Move>
struct Step {
    std::vector<Move> moves;
    Author author = Author::Player;
};

/// The steps of one attempt at a puzzle, and a cursor that undo and redo move along them.
template <GameRules Rules>
class History {
public:
    using Position = typename Rules::Position;
    using Move = typename Rules::Move;

    explicit History(Position start) { m_stations.push_back({std::move(start), 0}); }

    const Position& start() const { return m_stations.front().position; }
    const Position& position() const { return m_stations[m_cursor].position; }
    const std::vector<Step<Move>>& steps() const { return m_steps; }
    std::size_t cursor() const { return m_cursor; }
    /// The player's own moves, up to the cursor.
    std::size_t moveCount() const { return m_stations[m_cursor].moveCount; }
    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor < m_steps.size(); }
    bool lastStepIsBy(Author author) const
    {
        return canUndo() && m_steps[m_cursor - 1].author == author;
    }

    /// Begins a step, and forgets the undone ones. An illegal move changes nothing.
    bool play(const Move& move, Author author)
    {
        auto next = Rules::apply(position(), move);
        if (!next)
            return false;
        const std::size_t count = moveCount() + (author == Author::Player ? 1 : 0);
        m_steps.resize(m_cursor);
        m_stations.erase(m_stations.begin() + static_cast<std::ptrdiff_t>(m_cursor) + 1,
                         m_stations.end());
        m_steps.push_back({{move}, author});
        m_stations.push_back({std::move(*next), count});
        ++m_cursor;
        return true;
    }

    /// Adds a move to the step just played, so that one undo takes back both.
    bool extend(const Move& move)
    {
        assert(canUndo() && !canRedo());
        auto next = Rules::apply(position(), move);
        if (!next)
            return false;
        m_steps.back().moves.push_back(move);
        m_stations.back() = {std::move(*next),
                             moveCount() + (lastStepIsBy(Author::Player) ? 1 : 0)};
        return true;
    }

    /// Forgets all but the last `count` steps before the cursor, so that the start moves up.
    void keepLast(std::size_t count)
    {
        const auto excess = static_cast<std::ptrdiff_t>(m_cursor - std::min(count, m_cursor));
        m_steps.erase(m_steps.begin(), m_steps.begin() + excess);
        m_stations.erase(m_stations.begin(), m_stations.begin() + excess);
        m_cursor -= excess;
    }

    void seek(std::size_t cursor)
    {
        assert(cursor <= m_steps.size());
        m_cursor = cursor;
    }

private:
    struct Station {
        Position position;
        std::size_t moveCount;
    };

    std::vector<Step<Move>> m_steps;
    std::vector<Station> m_stations; // The start, then where each step led.
    std::size_t m_cursor = 0;
};

} // namespace baibian
