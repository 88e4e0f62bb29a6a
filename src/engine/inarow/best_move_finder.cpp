#include "engine/inarow/best_move_finder.h"

#include "engine/inarow/threat_prover.h"

#include <algorithm>
#include <cstdlib>

namespace baibian::inarow {
namespace {

constexpr std::int64_t nodesForFirstGuess = 3000;
constexpr int tieBreakRandomness = pointsPerLogit / 40;

} // namespace

int distanceFromMiddle(const BoardVariant& variant, int cell)
{
    return std::abs(2 * (cell % variant.width) - variant.width + 1)
           + std::abs(2 * (cell / variant.width) - variant.height + 1);
}

CellValues valuesOfCells(const Board& board, std::int64_t nodes, SearchBudget& budget)
{
    CellValues values(board.variant().cells());
    if (board.variant().cells() > WinnableLines::mostCells
        || board.variant().rule != Rule::Freestyle)
        return values;
    const SearchBoard position(board);
    std::vector<int> cells;
    for (int cell = 0; cell < board.variant().cells(); ++cell) {
        if (board.isFree(cell))
            cells.push_back(cell);
    }
    const auto scoreOf = position.moveRater();
    std::ranges::stable_sort(cells, std::ranges::greater(),
                             [&](int cell) { return scoreOf(position.squareOf(cell)); });
    WinProver prover(board, nodes, budget, nodes > nodesForQuickProofs ? 19 : 16);
    for (const int cell : cells)
        values[cell] = prover.valueOfMove(cell);
    return values;
}

int BestMoveFinder::bestMove(const Board& board, const CellValues& values, SearchBudget& budget,
                             std::int64_t nodes)
{
    SearchBoard position(board);
    const std::vector<Square> moves = candidates(position, values);
    const auto isProved = [&](Square square) {
        return values[position.cellOf(square)] >= GameValue::Draw;
    };
    const bool areAllProved = std::ranges::all_of(moves, isProved);
    if (moves.size() == 1 || (board.markCount() == 0 && !areAllProved))
        return position.cellOf(moves.front());

    // A short search comes first, so that there is a move if time runs out during the proof.
    const SearchResult guess =
        m_search.choose(position, moves, {.nodes = std::min(nodes, nodesForFirstGuess)}, budget);
    // The short search is never wrong about a win within three moves.
    if (guess.score >= winScore - 3)
        return position.cellOf(guess.move);
    if (const auto win =
            WinProver(board, guess.score > decisiveScore || areAllProved ? nodesForThreats : 0,
                      budget)
                .forcingWin())
        return win->cell;
    if (areAllProved)
        return position.cellOf(moves[m_random.below(static_cast<int>(moves.size()))]);
    const SearchResult deeper = m_search.choose(position, moves,
                                                {.nodes = nodes - nodesForFirstGuess,
                                                 .randomness = tieBreakRandomness,
                                                 .seed = m_random.next()},
                                                budget);
    // The search may have skipped a defence, so a proved win is preferred to its own.
    if (deeper.score > decisiveScore) {
        if (const auto win = ThreatProver(board, nodes, budget).winningMove())
            return *win;
    }
    return position.cellOf(deeper.depth >= guess.depth ? deeper.move : guess.move);
}

std::optional<BestMoveFinder::RatedMove> BestMoveFinder::search(const Board& board,
                                                                AlphaBetaSearch::Limits limits,
                                                                SearchBudget& budget,
                                                                const std::vector<int>& excluded)
{
    SearchBoard position(board);
    std::vector<Square> moves = candidates(position, {});
    std::erase_if(moves, [&](Square square) {
        return std::ranges::count(excluded, position.cellOf(square)) > 0;
    });
    if (moves.empty())
        return std::nullopt;
    limits.seed = m_random.next();
    const SearchResult result = m_search.choose(position, moves, limits, budget);
    return RatedMove{position.cellOf(result.move), result.score};
}

// Lists the sensible moves that are not proved worse than another, the most promising first.
std::vector<Square> BestMoveFinder::candidates(const SearchBoard& position,
                                               const CellValues& values)
{
    const auto rankOf = [&](Square square) {
        return valueOrDraw(values.empty() ? std::nullopt : values[position.cellOf(square)]);
    };
    std::vector<Square> moves = MoveList::sensible(position).takeAll();
    // In renju every defence may be forbidden, and the loser still has to move.
    if (moves.empty()) {
        std::ranges::copy_if(position.squares(), std::back_inserter(moves), [&](Square square) {
            return position.isFree(square) && position.isAllowed(position.turn(), square);
        });
    }
    const GameValue best = rankOf(std::ranges::max(moves, {}, rankOf));
    std::erase_if(moves, [&](Square square) { return rankOf(square) < best; });

    m_random.shuffle(std::span(moves));
    const auto scoreOf = position.moveRater();
    std::ranges::stable_sort(moves, {}, [&](Square square) {
        return std::pair(-scoreOf(square),
                         distanceFromMiddle(position.variant(), position.cellOf(square)) / 5);
    });
    return moves;
}

} // namespace baibian::inarow
