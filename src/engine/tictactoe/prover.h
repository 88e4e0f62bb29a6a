#pragma once

#include "engine/core/budget.h"
#include "engine/tictactoe/move_list.h"
#include "engine/tictactoe/open_rows.h"

namespace baibian::tictactoe {

/// For the player to move, if both play perfectly.
enum class Value { Loss, Draw, Win };

/// Enough for nearly every win by threats that games bring up, in some ten milliseconds.
inline constexpr std::int64_t nodesForThreats = 10'000;

/// Finds out whether a player can force a win. It tries every defence, so a yes is a proof; and so
/// is a no, if the attack had no limits.
class Prover {
public:
    /// It gives up after `nodes` positions in all. Its cache takes 16 << `cacheBits` bytes.
    Prover(const Board& board, std::int64_t nodes, Budget& budget, int cacheBits = 14);

    /// The first move of a shortest win by fours and threes alone.
    std::optional<int> forcingWin();
    /// Both are empty if it gave up. The game must not be over.
    std::optional<Value> value();
    std::optional<Value> valueOfMove(int cell);

private:
    static constexpr int unlimited = INT8_MAX;
    /// Of the attacker's moves.
    struct Reach {
        int moves;
        int quietMoves; ///< Those that threaten nothing.
    };
    struct Entry {
        std::uint64_t key = 0;
        bool wins = false;
        std::int8_t moves = -1;
        std::int8_t quietMoves = -1;
    };

    bool hasGivenUp() const { return m_nodesLeft <= 0 || m_budget.isSpent(); }
    bool wins(Mark attacker, Reach reach);
    std::optional<bool> evidentResult(Mark attacker, Reach reach) const;
    std::optional<Spot> winningAttack(Reach reach);
    bool hasDefence(Reach reach);
    bool isHopeless(Mark attacker, MoveList& moves) const;
    bool winsAfter(Spot spot, Mark attacker, Reach reach);
    void toggle(int cell, Mark mark);

    Field m_field;
    std::optional<OpenRows> m_openRows;
    std::int64_t m_nodesLeft;
    Budget& m_budget;
    std::vector<Entry> m_cache;
    // The hashes of the position as turned and mirrored. The least is the same for all its copies.
    std::vector<std::vector<int>> m_symmetries;
    std::vector<std::uint64_t> m_hashes;
};

} // namespace baibian::tictactoe
