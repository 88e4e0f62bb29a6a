#pragma once

#include "engine/core/search_budget.h"
#include "engine/inarow/four_chain.h"

namespace baibian::inarow {

/// Proves long wins on a large board, by an AND/OR search that the network guides.
///
/// The attacker tries only moves that the network likes: each costs some of an allowance of effort,
/// the more the less it is liked, and the allowance grows from one round to the next. The defender
/// tries every move that does not lose at once, so a win that is found is a proof. A move that
/// threatens nothing leaves the defender some two hundred replies. It is followed only if the
/// attack would win against a pass, and it costs more.
class ThreatProver {
public:
    /// The prover gives up after `nodes` positions in total. Its cache takes 16 << `cacheBits`
    /// bytes.
    ThreatProver(const Board& board, std::int64_t nodes, SearchBudget& budget, int cacheBits = 16);

    /// Returns the first cell of a proved win for the player to move.
    std::optional<int> winningMove();
    /// Returns the cells of a proved win for the player to move, up to the five. The loser's moves
    /// are those that hold out longest against this attack. It is empty if no win is found.
    std::vector<int> winningLine();
    /// Returns such a line for a position that the player to move loses.
    std::vector<int> losingLine();

private:
    struct Entry {
        std::uint64_t key = 0;
        std::int16_t effort = -1; ///< This much effort has failed, if `plies` is 0.
        std::int16_t plies = 0;
        std::int16_t move = 0;
    };

    bool hasGivenUp() const { return m_nodesLeft <= 0 || m_budget.isSpent(); }
    std::optional<ForcedWin> proveWithGrowingEffort(Mark attacker);
    std::optional<ForcedWin> prove(int effort, Square tryFirst = 0);
    std::optional<ForcedWin> evidentWin() const;
    std::optional<ForcedWin> attack(int effort, Square tryFirst);
    std::optional<ForcedWin> defend(int effort, Square tryFirst);
    std::optional<ForcedWin> proveAfter(Square move, int effort, Square tryFirst = 0);
    std::vector<int> lineFor(Mark attacker);

    SearchBoard m_position;
    Mark m_attacker = Mark::X;
    std::int64_t m_nodesLeft;
    SearchBudget& m_budget;
    std::vector<Entry> m_cache;
};

} // namespace baibian::inarow
