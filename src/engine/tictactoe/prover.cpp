#include "engine/tictactoe/prover.h"

#include <algorithm>

namespace baibian::tictactoe {
namespace {

constexpr int longestForcingWin = 16;

// Where each cell goes under each turn or mirroring that keeps the board's outline.
std::vector<std::vector<int>> symmetriesOf(const Variant& variant)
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

Prover::Prover(const Board& board, std::int64_t nodes, Budget& budget, int cacheBits)
    : m_field(board),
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
    if (board.variant().cells() <= OpenRows::mostCells)
        m_openRows.emplace(board);
}

std::optional<int> Prover::forcingWin()
{
    if (m_field.evidentWinner() == m_field.turn())
        return m_field.cellOf(MoveList::sensible(m_field).takeBest());
    for (int moves = 1; moves <= longestForcingWin && !hasGivenUp(); ++moves) {
        if (const auto spot = winningAttack({moves, 0}))
            return m_field.cellOf(*spot);
    }
    return std::nullopt;
}

std::optional<Value> Prover::value()
{
    const Mark player = m_field.turn();
    // Most wins need few quiet moves, and are found much sooner when those are rationed.
    for (const int quietMoves : {0, 1, 2, unlimited}) {
        const Reach reach{quietMoves == unlimited ? unlimited : 8 + quietMoves, quietMoves};
        if (wins(player, reach))
            return Value::Win;
        if (wins(otherThan(player), reach))
            return Value::Loss;
    }
    return hasGivenUp() ? std::nullopt : std::optional(Value::Draw);
}

std::optional<Value> Prover::valueOfMove(int cell)
{
    const Spot spot = m_field.spotOf(cell);
    const Mark player = m_field.turn();
    if (m_field.threat(player, spot) == Threat::Five)
        return Value::Win;
    toggle(cell, player);
    m_field.play(spot);
    const auto forRival = value();
    m_field.takeBack(spot);
    toggle(cell, player);
    if (!forRival || forRival == Value::Draw)
        return forRival;
    return forRival == Value::Win ? Value::Loss : Value::Win;
}

bool Prover::wins(Mark attacker, Reach reach)
{
    if (const auto result = evidentResult(attacker, reach))
        return *result;

    const std::uint64_t key = std::ranges::min(m_hashes) ^ Field::hashOf(-1, attacker)
                              ^ Field::hashOf(-2, m_field.turn());
    Entry& entry = m_cache[key & (m_cache.size() - 1)];
    if (entry.key == key
        && (entry.wins ? entry.moves <= reach.moves
                       : entry.moves >= reach.moves && entry.quietMoves >= reach.quietMoves))
        return entry.wins;

    const bool result =
        m_field.turn() == attacker ? winningAttack(reach).has_value() : !hasDefence(reach);
    if (result || !hasGivenUp())
        entry = {key, result, static_cast<std::int8_t>(reach.moves),
                 static_cast<std::int8_t>(reach.quietMoves)};
    return result;
}

std::optional<bool> Prover::evidentResult(Mark attacker, Reach reach) const
{
    const Mark player = m_field.turn();
    if (const auto winner = m_field.evidentWinner())
        return winner == attacker;
    if (m_field.freeCount() == 0 || hasGivenUp() || (player == attacker && reach.moves == 0))
        return false;
    return std::nullopt;
}

std::optional<Spot> Prover::winningAttack(Reach reach)
{
    const Mark attacker = m_field.turn();
    const Mark defender = otherThan(attacker);
    const bool isForced =
        m_field.count(defender, Threat::Five) + m_field.count(defender, Threat::OpenFour) > 0;
    MoveList moves = isForced || reach.quietMoves > 0
                         ? MoveList::sensible(m_field)
                         : MoveList::threatening(m_field, Threat::Three);
    if (reach.quietMoves > 0 && isHopeless(attacker, moves))
        return std::nullopt;
    const Reach rest{reach.moves == unlimited ? unlimited : reach.moves - 1, reach.quietMoves};
    while (!moves.isEmpty()) {
        if (const Spot spot = moves.takeBest(); winsAfter(spot, attacker, rest))
            return spot;
    }
    return std::nullopt;
}

bool Prover::hasDefence(Reach reach)
{
    const Mark attacker = otherThan(m_field.turn());
    const bool isQuiet =
        m_field.count(attacker, Threat::Five) + m_field.count(attacker, Threat::OpenFour) == 0;
    if (isQuiet && reach.quietMoves == 0)
        return true;
    if (isQuiet && reach.quietMoves != unlimited)
        --reach.quietMoves;

    MoveList moves = MoveList::sensible(m_field);
    if (isQuiet && isHopeless(attacker, moves))
        return true;
    while (!moves.isEmpty()) {
        if (!winsAfter(moves.takeBest(), attacker, reach))
            return true;
    }
    return false;
}

// If it isn't, this orders the moves by the open rows through them.
bool Prover::isHopeless(Mark attacker, MoveList& moves) const
{
    if (!m_openRows)
        return false;
    const OpenRows::Outlook outlook = m_openRows->outlook(attacker, m_field.turn());
    moves.rerank([&](Spot spot) {
        const int weight = outlook.weights[m_field.cellOf(spot)];
        return weight > 0 ? std::optional(weight) : std::nullopt;
    });
    return outlook.isHopeless;
}

bool Prover::winsAfter(Spot spot, Mark attacker, Reach reach)
{
    const Mark player = m_field.turn();
    const int cell = m_field.cellOf(spot);
    --m_nodesLeft;
    if (!m_budget.spend() || m_nodesLeft <= 0)
        return false;
    toggle(cell, player);
    m_field.play(spot);
    const bool result = wins(attacker, reach);
    m_field.takeBack(spot);
    toggle(cell, player);
    return result;
}

void Prover::toggle(int cell, Mark mark)
{
    for (std::size_t index = 0; index < m_hashes.size(); ++index)
        m_hashes[index] ^= Field::hashOf(m_symmetries[index][cell], mark);
    if (m_openRows)
        m_openRows->toggle(cell, mark);
}

} // namespace baibian::tictactoe
