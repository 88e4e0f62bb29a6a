#include "engine/inarow/win_prover.h"

#include <algorithm>

namespace baibian::inarow {
namespace {

constexpr int longestForcingWin = 17;

// For each turn or mirroring that maps the board onto itself, this lists where each cell goes.
std::vector<std::vector<int>> symmetriesOf(const BoardVariant& variant)
{
    std::vector<std::vector<int>> symmetries(variant.width == variant.height ? 8 : 4);
    for (std::size_t flips = 0; flips < symmetries.size(); ++flips) {
        for (int cell = 0; cell < variant.cells(); ++cell) {
            int x = cell % variant.width;
            int y = cell / variant.width;
            x = (flips & 1) != 0 ? variant.width - 1 - x : x;
            y = (flips & 2) != 0 ? variant.height - 1 - y : y;
            symmetries[flips].push_back((flips & 4) != 0 ? x * variant.width + y
                                                         : y * variant.width + x);
        }
    }
    return symmetries;
}

} // namespace

WinProver::WinProver(const Board& board, std::int64_t nodes, SearchBudget& budget, int cacheBits)
    : m_position(board),
      m_nodesLeft(nodes),
      m_budget(budget),
      m_cache(std::size_t{1} << cacheBits),
      m_symmetries(symmetriesOf(board.variant())),
      m_hashes(m_symmetries.size())
{
    for (int cell = 0; cell < board.variant().cells(); ++cell) {
        if (const auto mark = board.at(cell))
            toggle(cell, *mark);
    }
    if (board.variant().cells() <= WinnableLines::mostCells
        && board.variant().rule == Rule::Freestyle)
        m_openRows.emplace(board);
}

std::optional<WinProver::ForcingWin> WinProver::forcingWin()
{
    const Mark player = m_position.turn();
    if (m_position.winnerWithoutSearch() == player)
        return ForcingWin{m_position.cellOf(MoveList::sensible(m_position).takeBest()),
                          m_position.count(player, Threat::Five) > 0 ? 1 : 2};
    for (int moves = 1; moves <= longestForcingWin && !hasGivenUp(); ++moves) {
        // The limit leaves out the last move, which makes the five.
        if (const auto square = winningAttack({moves, 0}))
            return ForcingWin{m_position.cellOf(*square), moves + 1};
    }
    return std::nullopt;
}

std::optional<GameValue> WinProver::value()
{
    const Mark player = m_position.turn();
    // Most wins need few quiet moves, and are found much sooner when the number of those is
    // limited.
    for (const int quietMoves : {0, 1, 2, unlimited}) {
        const AttackLimits limits{quietMoves == unlimited ? unlimited : 9 + quietMoves, quietMoves};
        if (wins(player, limits))
            return GameValue::Win;
        if (wins(otherThan(player), limits))
            return GameValue::Loss;
    }
    return hasGivenUp() ? std::nullopt : std::optional(GameValue::Draw);
}

std::optional<GameValue> WinProver::valueOfMove(int cell)
{
    const Square square = m_position.squareOf(cell);
    const Mark player = m_position.turn();
    if (m_position.threat(player, square) == Threat::Five)
        return GameValue::Win;
    toggle(cell, player);
    m_position.play(square);
    const auto forOpponent = value();
    m_position.takeBack(square);
    toggle(cell, player);
    if (!forOpponent || forOpponent == GameValue::Draw)
        return forOpponent;
    return forOpponent == GameValue::Win ? GameValue::Loss : GameValue::Win;
}

bool WinProver::wins(Mark attacker, AttackLimits limits)
{
    if (const auto result = evidentResult(attacker, limits))
        return *result;

    const std::uint64_t key = std::ranges::min(m_hashes) ^ SearchBoard::hashOf(-1, attacker)
                              ^ SearchBoard::hashOf(-2, m_position.turn());
    Entry& entry = m_cache[key & (m_cache.size() - 1)];
    if (entry.key == key
        && (entry.wins ? entry.moves <= limits.moves
                       : entry.moves >= limits.moves && entry.quietMoves >= limits.quietMoves))
        return entry.wins;

    const bool result =
        m_position.turn() == attacker ? winningAttack(limits).has_value() : !hasDefence(limits);
    if (result || !hasGivenUp())
        entry = {key, result, static_cast<std::int8_t>(limits.moves),
                 static_cast<std::int8_t>(limits.quietMoves)};
    return result;
}

std::optional<bool> WinProver::evidentResult(Mark attacker, AttackLimits limits) const
{
    const Mark player = m_position.turn();
    if (const auto winner = m_position.winnerWithoutSearch()) {
        const bool needsOpenFour = winner == player && m_position.count(player, Threat::Five) == 0;
        return winner == attacker && (!needsOpenFour || limits.moves > 0);
    }
    if (m_position.freeCount() == 0 || hasGivenUp() || limits.moves == 0)
        return false;
    return std::nullopt;
}

std::optional<Square> WinProver::winningAttack(AttackLimits limits)
{
    const Mark attacker = m_position.turn();
    const Mark defender = otherThan(attacker);
    const bool isForced =
        m_position.count(defender, Threat::Five) + m_position.count(defender, Threat::OpenFour) > 0;
    MoveList moves = isForced || limits.quietMoves > 0
                         ? MoveList::sensible(m_position)
                         : MoveList::threatening(m_position, Threat::Three);
    if (limits.quietMoves > 0 && isHopeless(attacker, moves))
        return std::nullopt;
    const AttackLimits rest{limits.moves == unlimited ? unlimited : limits.moves - 1,
                            limits.quietMoves};
    while (!moves.isEmpty()) {
        if (const Square square = moves.takeBest(); winsAfter(square, attacker, rest))
            return square;
    }
    return std::nullopt;
}

bool WinProver::hasDefence(AttackLimits limits)
{
    const Mark attacker = otherThan(m_position.turn());
    const bool isQuiet =
        m_position.count(attacker, Threat::Five) == 0 && m_position.openFourSquare(attacker) == 0;
    if (isQuiet && limits.quietMoves == 0)
        return true;
    if (isQuiet && limits.quietMoves != unlimited)
        --limits.quietMoves;

    MoveList moves = MoveList::sensible(m_position);
    if (isQuiet && isHopeless(attacker, moves))
        return true;
    while (!moves.isEmpty()) {
        if (!winsAfter(moves.takeBest(), attacker, limits))
            return true;
    }
    return false;
}

// Whether the attacker provably cannot win. As a side effect, it reorders `moves` by the open rows
// through each.
bool WinProver::isHopeless(Mark attacker, MoveList& moves) const
{
    if (!m_openRows)
        return false;
    const WinnableLines::Assessment assess = m_openRows->assess(attacker, m_position.turn());
    moves.rerank([&](Square square) {
        const int weight = assess.weights[m_position.cellOf(square)];
        return weight > 0 ? std::optional(weight) : std::nullopt;
    });
    return assess.isHopeless;
}

bool WinProver::winsAfter(Square square, Mark attacker, AttackLimits limits)
{
    const Mark player = m_position.turn();
    const int cell = m_position.cellOf(square);
    --m_nodesLeft;
    if (!m_budget.spend() || m_nodesLeft <= 0)
        return false;
    toggle(cell, player);
    m_position.play(square);
    const bool result = wins(attacker, limits);
    m_position.takeBack(square);
    toggle(cell, player);
    return result;
}

void WinProver::toggle(int cell, Mark mark)
{
    for (std::size_t index = 0; index < m_hashes.size(); ++index)
        m_hashes[index] ^= SearchBoard::hashOf(m_symmetries[index][cell], mark);
    if (m_openRows)
        m_openRows->toggle(cell, mark);
}

} // namespace baibian::inarow
