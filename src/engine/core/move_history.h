#pragma once

#include "engine/core/game_rules.h"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <cstddef>
#include <utility>
#include <vector>

namespace baibian {

enum class MoveAuthor { Player, Answer };

/// The moves that one undo takes back together.
template <class Move>
struct HistoryStep {
    std::vector<Move> moves;
    MoveAuthor author = MoveAuthor::Player;
    std::chrono::milliseconds time{0}; ///< This is what the game's clock showed at the first move.

    bool operator==(const HistoryStep&) const = default;
};

/// The steps of one attempt at a puzzle, and a cursor that undo and redo move along them.
template <GameRules Rules>
class MoveHistory {
public:
    using Position = typename Rules::Position;
    using Move = typename Rules::Move;

    explicit MoveHistory(Position start) { m_snapshots.push_back({std::move(start), 0}); }

    const Position& start() const { return m_snapshots.front().position; }
    const Position& position() const { return m_snapshots[m_cursor].position; }
    const Position& positionAt(std::size_t steps) const { return m_snapshots[steps].position; }
    const std::vector<HistoryStep<Move>>& steps() const { return m_steps; }
    std::size_t cursor() const { return m_cursor; }
    /// Counts the moves up to the cursor that the player made, leaving out those of Show answer.
    std::size_t moveCount() const { return m_snapshots[m_cursor].moveCount; }
    /// Counts the player's moves that have been undone and could be redone.
    std::size_t undoneMoveCount() const { return m_snapshots.back().moveCount - moveCount(); }
    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor < m_steps.size(); }
    bool lastStepIsBy(MoveAuthor author) const
    {
        return canUndo() && m_steps[m_cursor - 1].author == author;
    }

    /// Plays the move as a new step and drops the undone steps. It returns false, and changes
    /// nothing, if the move is illegal.
    bool play(const Move& move, MoveAuthor author, std::chrono::milliseconds time = {})
    {
        auto next = Rules::apply(position(), move);
        if (!next)
            return false;
        const std::size_t count = moveCount() + (author == MoveAuthor::Player ? 1 : 0);
        m_steps.resize(m_cursor);
        m_snapshots.erase(m_snapshots.begin() + static_cast<std::ptrdiff_t>(m_cursor) + 1,
                          m_snapshots.end());
        m_steps.push_back({{move}, author, time});
        m_snapshots.push_back({std::move(*next), count});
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
        m_snapshots.back() = {std::move(*next),
                              moveCount() + (lastStepIsBy(MoveAuthor::Player) ? 1 : 0)};
        return true;
    }

    /// Drops all but the last `count` steps before the cursor. The position before the first kept
    /// step becomes the start.
    void keepLast(std::size_t count)
    {
        const auto excess = static_cast<std::ptrdiff_t>(m_cursor - std::min(count, m_cursor));
        m_steps.erase(m_steps.begin(), m_steps.begin() + excess);
        m_snapshots.erase(m_snapshots.begin(), m_snapshots.begin() + excess);
        m_cursor -= excess;
    }

    /// Moves the cursor to just after this many steps.
    void seek(std::size_t cursor)
    {
        assert(cursor <= m_steps.size());
        m_cursor = cursor;
    }

private:
    struct Snapshot {
        Position position;
        std::size_t moveCount;
    };

    std::vector<HistoryStep<Move>> m_steps;
    std::vector<Snapshot> m_snapshots; // It holds the start, and then the position after each step.
    std::size_t m_cursor = 0;
};

} // namespace baibian
