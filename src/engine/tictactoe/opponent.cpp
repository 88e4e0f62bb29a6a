#include "engine/tictactoe/opponent.h"

#include <algorithm>
#include <cstdlib>

namespace baibian::tictactoe {
namespace {

constexpr std::int64_t nodesForFirstGuess = 8000;
constexpr int whimOfStrong = pointsPerLogit / 5;
constexpr int whimOfMaster = pointsPerLogit / 40;

int distanceFromMiddle(const Variant& variant, int cell)
{
    return std::abs(2 * (cell % variant.width) - variant.width + 1)
           + std::abs(2 * (cell / variant.width) - variant.height + 1);
}

} // namespace

CellValues valuesOfCells(const Board& board, std::int64_t nodes, Budget& budget)
{
    CellValues values(board.variant().cells());
    if (board.variant().cells() > OpenRows::mostCells)
        return values;
    const Field field(board);
    std::vector<int> cells;
    for (int cell = 0; cell < board.variant().cells(); ++cell) {
        if (board.isFree(cell))
            cells.push_back(cell);
    }
    std::ranges::stable_sort(cells, std::ranges::greater(),
                             [&](int cell) { return field.promise(field.spotOf(cell)); });
    Prover prover(board, nodes, budget, nodes > nodesForQuickProofs ? 19 : 16);
    for (const int cell : cells)
        values[cell] = prover.valueOfMove(cell);
    return values;
}

int Opponent::choose(const Board& board, Level level, Budget& budget, std::int64_t nodes)
{
    if (level == Level::Master)
        return chooseBest(board, valuesOfCells(board, nodesForQuickProofs, budget), budget, nodes);
    Field field(board);
    if (level != Level::Strong)
        return field.cellOf(byEye(field, level));
    return field.cellOf(m_search
                            .choose(field, candidates(field, {}),
                                    {.depth = 3, .whim = whimOfStrong, .seed = m_random.next()},
                                    budget)
                            .move);
}

int Opponent::chooseBest(const Board& board, const CellValues& values, Budget& budget,
                         std::int64_t nodes)
{
    Field field(board);
    const std::vector<Spot> moves = candidates(field, values);
    const auto isProved = [&](Spot spot) { return values[field.cellOf(spot)] >= Value::Draw; };
    const bool areAllProved = std::ranges::all_of(moves, isProved);
    if (moves.size() == 1 || (board.markCount() == 0 && !areAllProved))
        return field.cellOf(moves.front());

    // A guess comes first, in case the time runs out during the proof.
    const Judgement guess =
        m_search.choose(field, moves, {.nodes = std::min(nodes, nodesForFirstGuess)}, budget);
    // A win within three moves is seen exactly.
    if (guess.score >= winScore - 3)
        return field.cellOf(guess.move);
    if (const auto cell = Prover(board, nodesForThreats, budget).forcingWin())
        return *cell;
    if (areAllProved)
        return field.cellOf(moves[m_random.below(static_cast<int>(moves.size()))]);
    const Judgement deeper = m_search.choose(
        field, moves,
        {.nodes = nodes - nodesForFirstGuess, .whim = whimOfMaster, .seed = m_random.next()},
        budget);
    return field.cellOf(deeper.depth >= guess.depth ? deeper.move : guess.move);
}

// The sensible moves that are not proved worse than another, the most promising first.
std::vector<Spot> Opponent::candidates(const Field& field, const CellValues& values)
{
    const auto rankOf = [&](Spot spot) {
        return hopeOf(values.empty() ? std::nullopt : values[field.cellOf(spot)]);
    };
    std::vector<Spot> moves;
    for (MoveList sensible = MoveList::sensible(field); !sensible.isEmpty();)
        moves.push_back(sensible.takeBest());
    const Value best = rankOf(std::ranges::max(moves, {}, rankOf));
    std::erase_if(moves, [&](Spot spot) { return rankOf(spot) < best; });

    m_random.shuffle(std::span(moves));
    std::ranges::stable_sort(moves, {}, [&](Spot spot) {
        return std::pair(-field.promise(spot),
                         distanceFromMiddle(field.variant(), field.cellOf(spot)) / 5);
    });
    return moves;
}

// Without looking ahead. The beginner builds its own rows and often overlooks the other's, as a
// child does; the casual player sees every row that is one short, and most that are two.
Spot Opponent::byEye(const Field& field, Level level)
{
    const Mark player = field.turn();
    const bool isBeginner = level == Level::Beginner;
    const bool looksAtRival = m_random.below(100) < (isBeginner ? 30 : 75);
    const auto appeal = [&](Spot spot) {
        int sum = m_random.below(6) - distanceFromMiddle(field.variant(), field.cellOf(spot)) / 2;
        for (int direction = 0; direction < 4; ++direction) {
            const int own = static_cast<int>(field.line(player, spot, direction));
            const int rivals = static_cast<int>(field.line(otherThan(player), spot, direction));
            sum += own * own * own / 8
                   + (looksAtRival ? rivals * rivals * rivals / 10 : std::min(rivals, 4));
        }
        const bool blocks =
            field.threat(otherThan(player), spot) == Threat::Five && (looksAtRival || !isBeginner);
        const bool forks = !isBeginner && looksAtRival
                           && (field.threat(player, spot) == Threat::OpenFour
                               || field.threat(otherThan(player), spot) == Threat::OpenFour);
        return std::tuple(field.threat(player, spot) == Threat::Five, blocks, forks, sum);
    };

    std::optional<std::pair<decltype(appeal(0)), Spot>> best;
    for (const Spot spot : field.spots()) {
        if (field.isFree(spot))
            best = std::max(best, std::optional(std::pair(appeal(spot), spot)));
    }
    return best ? best->second : 0;
}

} // namespace baibian::tictactoe
