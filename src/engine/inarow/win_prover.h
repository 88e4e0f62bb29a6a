#pragma once

#include "engine/core/search_budget.h"
#include "engine/inarow/move_list.h"
#include "engine/inarow/winnable_lines.h"

namespace baibian::inarow {

/// The result for the player to move, if both play perfectly.
enum class GameValue { Loss, Draw, Win };

/// This many positions find nearly every forced win that arises in games, in about ten
/// milliseconds.
inline constexpr std::int64_t nodesForThreats = 10'000;

/// Proves whether a player can force a win, by a depth-first AND/OR search. The attacker needs one
/// winning move and the defender's every sensible reply is tried, so a win that it reports is a
/// proof.
///
/// It first allows the attacker only threats, which leave few replies (threat-space search), and
/// then ever more quiet moves. Failing with no limit proves that there is no win. Symmetric
/// positions share a cache entry, and the Erdős-Selfridge test cuts off hopeless attacks.
class WinProver {
public:
    /// The prover gives up after `nodes` positions in total. Its cache takes 16 << `cacheBits`
    /// bytes.
    WinProver(const Board& board, std::int64_t nodes, SearchBudget& budget, int cacheBits = 14);

    /// The first move of a win, and how many moves the winner makes up to the end.
    struct ForcingWin {
        int cell = 0;
        int moves = 0;
    };
    /// Returns a shortest win that uses only fours and threes, if there is one.
    std::optional<ForcingWin> forcingWin();
    /// Returns the proved result, or std::nullopt if the prover gave up. The game must not be over.
    std::optional<GameValue> value();
    std::optional<GameValue> valueOfMove(int cell);

private:
    static constexpr int unlimited = INT8_MAX;
    /// How many more moves the attacker may use.
    struct AttackLimits {
        int moves;
        int quietMoves; ///< This many of the moves may be ones that threaten nothing.
    };
    struct Entry {
        std::uint64_t key = 0;
        bool wins = false;
        std::int8_t moves = -1;
        std::int8_t quietMoves = -1;
    };

    bool hasGivenUp() const { return m_nodesLeft <= 0 || m_budget.isSpent(); }
    bool wins(Mark attacker, AttackLimits limits);
    std::optional<bool> evidentResult(Mark attacker, AttackLimits limits) const;
    std::optional<Square> winningAttack(AttackLimits limits);
    bool hasDefence(AttackLimits limits);
    bool isHopeless(Mark attacker, MoveList& moves) const;
    bool winsAfter(Square square, Mark attacker, AttackLimits limits);
    void toggle(int cell, Mark mark);

    SearchBoard m_position;
    std::optional<WinnableLines> m_openRows;
    std::int64_t m_nodesLeft;
    SearchBudget& m_budget;
    std::vector<Entry> m_cache;
    // There is one hash for each turned or mirrored copy of the position. The smallest is the cache
    // key, so all copies share it.
    std::vector<std::vector<int>> m_symmetries;
    std::vector<std::uint64_t> m_hashes;
};

} // namespace baibian::inarow
