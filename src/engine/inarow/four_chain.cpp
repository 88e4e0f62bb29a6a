#include "engine/inarow/four_chain.h"

namespace baibian::inarow {
namespace {

class FourChainSearch {
public:
    explicit FourChainSearch(SearchBoard& position)
        : m_position(position),
          m_attacker(position.turn()),
          m_defender(otherThan(m_attacker)),
          // In renju even a lone four can win, if its block is forbidden.
          m_weakestFourToTry(position.variant().hasFouls(m_defender) ? Threat::Four
                                                                     : Threat::FourPlus)
    {
    }

    int movesPlayed() const { return m_movesPlayed; }

    // `lastFour` is 0 at the start of the chain.
    std::optional<ForcedWin> search(Square lastFour)
    {
        if (const Square five = m_position.winningSquare(m_attacker))
            return ForcedWin{five, 1};
        if (const Square block = m_position.winningSquare(m_defender)) {
            const bool isFour = m_position.threat(m_attacker, block) >= Threat::Four;
            return isFour && m_position.count(m_defender, Threat::Five) == 1 ? tryFour(block)
                                                                             : std::nullopt;
        }
        if (const Square openFour = m_position.openFourSquare(m_attacker))
            return ForcedWin{openFour, 3};
        for (const Threat threat : {Threat::FourAndThree, Threat::FourPlus, Threat::Four}) {
            if (threat < m_weakestFourToTry || m_position.count(m_attacker, threat) == 0)
                continue;
            std::optional<ForcedWin> win;
            m_position.forEachThreat(m_attacker, threat, [&](Square four) {
                const bool continuesChain = lastFour == 0 || threat == Threat::FourAndThree
                                            || m_position.areInLine(four, lastFour);
                if (!win && continuesChain && m_position.threat(m_attacker, four) == threat)
                    win = tryFour(four);
            });
            if (win)
                return win;
        }
        return std::nullopt;
    }

private:
    static constexpr int mostMoves = 200;

    std::optional<ForcedWin> tryFour(Square four)
    {
        if (m_movesPlayed >= mostMoves || !m_position.isAllowed(m_attacker, four))
            return std::nullopt;
        m_movesPlayed += 2;
        m_position.play(four);
        std::optional<ForcedWin> win;
        const Square block = m_position.winningSquare(m_attacker);
        if (m_position.count(m_attacker, Threat::Five) > 1
            || !m_position.isAllowed(m_defender, block)) {
            win = ForcedWin{four, 3};
        } else {
            m_position.play(block);
            if (const auto rest = search(four))
                win = ForcedWin{four, rest->plies + 2};
            m_position.takeBack(block);
        }
        m_position.takeBack(four);
        return win;
    }

    SearchBoard& m_position;
    Mark m_attacker;
    Mark m_defender;
    Threat m_weakestFourToTry;
    int m_movesPlayed = 0;
};

} // namespace

std::optional<ForcedWin> findWinByFours(SearchBoard& position, std::int64_t& nodesLeft,
                                        SearchBudget& budget)
{
    FourChainSearch search(position);
    const auto win = search.search(0);
    nodesLeft -= search.movesPlayed();
    for (int move = 0; move < search.movesPlayed(); ++move)
        budget.spend();
    return win;
}

} // namespace baibian::inarow
