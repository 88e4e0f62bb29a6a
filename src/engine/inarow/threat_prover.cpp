#include "engine/inarow/threat_prover.h"

#include "engine/inarow/move_list.h"

namespace baibian::inarow {
namespace {

// A move costs as much effort as its rating is below the best, and a threat or a quiet move adds
// these.
constexpr int effortPerRound = 200;
constexpr int effortOfThreat = 150;
constexpr int effortOfQuietMove = 800;
constexpr int mostEffort = 30'000;

} // namespace

ThreatProver::ThreatProver(const Board& board, std::int64_t nodes, SearchBudget& budget,
                           int cacheBits)
    : m_position(board), m_nodesLeft(nodes), m_budget(budget), m_cache(std::size_t{1} << cacheBits)
{
}

std::optional<int> ThreatProver::winningMove()
{
    const auto win = proveWithGrowingEffort(m_position.turn());
    return win ? std::optional(m_position.cellOf(win->move)) : std::nullopt;
}

std::vector<int> ThreatProver::winningLine()
{
    return lineFor(m_position.turn());
}

std::vector<int> ThreatProver::losingLine()
{
    return lineFor(otherThan(m_position.turn()));
}

std::vector<int> ThreatProver::lineFor(Mark attacker)
{
    std::optional<ForcedWin> win = proveWithGrowingEffort(attacker);
    if (!win)
        return {};

    // The rest of the line is in the cache, or is soon found again. It gets a limit of its own, so
    // that a proof is not lost for lack of time.
    constexpr std::int64_t nodesForLine = 2'000'000;
    SearchBudget unlimited;
    std::swap(m_budget, unlimited);
    const std::int64_t nodesLeft = std::exchange(m_nodesLeft, nodesForLine);
    std::vector<Square> squares;
    for (; win && win->plies > 1; win = proveWithGrowingEffort(attacker)) {
        squares.push_back(win->move);
        m_position.play(win->move);
    }
    m_nodesLeft = nodesLeft;
    std::swap(m_budget, unlimited);

    std::vector<int> cells;
    cells.reserve(squares.size() + 1);
    for (const Square square : squares)
        cells.push_back(m_position.cellOf(square));
    if (win)
        cells.push_back(m_position.cellOf(win->move));
    else
        cells.clear();
    for (; !squares.empty(); squares.pop_back())
        m_position.takeBack(squares.back());
    return cells;
}

std::optional<ForcedWin> ThreatProver::proveWithGrowingEffort(Mark attacker)
{
    m_attacker = attacker;
    for (int effort = 0; effort <= mostEffort && !hasGivenUp(); effort += effortPerRound) {
        if (const auto win = prove(effort))
            return win;
    }
    return std::nullopt;
}

// Returns the attacker's win, whoever is to move. On the defender's turn, its move is the longest
// defence.
std::optional<ForcedWin> ThreatProver::prove(int effort, Square tryFirst)
{
    if (const auto winner = m_position.winnerWithoutSearch())
        return winner == m_attacker ? evidentWin() : std::nullopt;
    if (m_position.freeCount() == 0 || hasGivenUp())
        return std::nullopt;
    if (const Square block = m_position.winningSquare(otherThan(m_position.turn())))
        return proveAfter(block, effort, tryFirst);

    const std::uint64_t key = m_position.hash() ^ SearchBoard::hashOf(-1, m_attacker);
    Entry& entry = m_cache[key & (m_cache.size() - 1)];
    const Entry known = entry.key == key ? entry : Entry();
    if (known.plies > 0)
        return ForcedWin{known.move, known.plies};
    if (known.effort >= effort)
        return std::nullopt;

    std::optional<ForcedWin> win;
    if (m_position.turn() != m_attacker)
        win = defend(effort, tryFirst);
    else if (win = known.effort < 0 ? findWinByFours(m_position, m_nodesLeft, m_budget)
                                    : std::nullopt;
             !win)
        win = attack(effort, tryFirst);
    if (win)
        entry = {key, 0, static_cast<std::int16_t>(win->plies),
                 static_cast<std::int16_t>(win->move)};
    else if (!hasGivenUp())
        entry = {key, static_cast<std::int16_t>(effort)};
    return win;
}

std::optional<ForcedWin> ThreatProver::evidentWin() const
{
    if (m_position.turn() == m_attacker) {
        const Square winning = m_position.winningSquare(m_attacker);
        return winning != 0 ? ForcedWin{winning, 1}
                            : ForcedWin{m_position.openFourSquare(m_attacker), 3};
    }
    // The defender blocks one of two fours. If the block is forbidden, any other move has to do.
    const Square block = m_position.winningSquare(m_attacker);
    if (block != 0 && m_position.isAllowed(m_position.turn(), block))
        return ForcedWin{block, 2};
    for (const Square square : m_position.squares()) {
        if (m_position.isFree(square) && m_position.isAllowed(m_position.turn(), square))
            return ForcedWin{square, 2};
    }
    return std::nullopt;
}

std::optional<ForcedWin> ThreatProver::attack(int effort, Square tryFirst)
{
    if (effort < effortOfThreat)
        return std::nullopt;
    const bool facesThree = m_position.count(otherThan(m_attacker), Threat::OpenFour) > 0;
    const bool allowsQuietMove = facesThree || effort >= effortOfQuietMove;
    MoveList moves = allowsQuietMove ? MoveList::promising(m_position)
                                     : MoveList::threatening(m_position, Threat::Three);
    if (moves.isEmpty())
        return std::nullopt;
    const int bestRating = moves.bestScore();
    if (tryFirst != 0 && moves.remove(tryFirst)) {
        if (const auto win = proveAfter(tryFirst, effort - effortOfThreat))
            return win;
    }
    moves.dropBelow(bestRating - effort + effortOfThreat);
    while (!moves.isEmpty()) {
        const auto [move, rating] = moves.takeBestWithScore();
        const int rest = effort - effortOfThreat - (bestRating - rating);
        const bool isQuiet = !facesThree && m_position.threat(m_attacker, move) < Threat::Three;
        if (isQuiet && rest < effortOfQuietMove)
            continue;
        if (const auto win = proveAfter(move, rest))
            return win;
    }
    return std::nullopt;
}

std::optional<ForcedWin> ThreatProver::defend(int effort, Square tryFirst)
{
    if (m_position.openFourSquare(m_attacker) == 0) {
        effort -= effortOfQuietMove;
        m_position.pass();
        const auto afterPass = effort >= 0 ? prove(effort / 2) : std::nullopt;
        m_position.pass();
        if (!afterPass)
            return std::nullopt;
        tryFirst = afterPass->move;
    }
    MoveList moves = MoveList::sensible(m_position);
    if (moves.isEmpty()) {
        // Every defence against the three is forbidden.
        const auto anyMove =
            m_position.openFourSquare(m_attacker) != 0 ? evidentWin() : std::nullopt;
        return anyMove ? std::optional(ForcedWin{anyMove->move, 4}) : std::nullopt;
    }
    ForcedWin longest;
    while (!moves.isEmpty()) {
        const auto win = proveAfter(moves.takeBest(), effort, tryFirst);
        if (!win)
            return std::nullopt;
        if (win->plies > longest.plies)
            longest = *win;
    }
    return longest;
}

std::optional<ForcedWin> ThreatProver::proveAfter(Square move, int effort, Square tryFirst)
{
    --m_nodesLeft;
    m_budget.spend();
    m_position.play(move);
    const auto rest = prove(effort, tryFirst);
    m_position.takeBack(move);
    return rest ? std::optional(ForcedWin{move, rest->plies + 1}) : std::nullopt;
}

} // namespace baibian::inarow
