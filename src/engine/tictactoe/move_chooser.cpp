#include "engine/tictactoe/move_chooser.h"

#include <algorithm>
#include <cstdlib>

namespace baibian::tictactoe {
namespace {

constexpr std::int64_t nodesForFirstGuess = 8000;
constexpr int strongRandomness = pointsPerLogit / 5;
constexpr int masterRandomness = pointsPerLogit / 40;

int distanceFromMiddle(const BoardVariant& variant, int cell)
{
    return std::abs(2 * (cell % variant.width) - variant.width + 1)
           + std::abs(2 * (cell / variant.width) - variant.height + 1);
}

} // namespace

CellValues valuesOfCells(const Board& board, std::int64_t nodes, SearchBudget& budget)
{
    CellValues values(board.variant().cells());
    if (board.variant().cells() > WinnableLines::mostCells)
        return values;
    const SearchBoard position(board);
    std::vector<int> cells;
    for (int cell = 0; cell < board.variant().cells(); ++cell) {
        if (board.isFree(cell))
            cells.push_back(cell);
    }
    std::ranges::stable_sort(cells, std::ranges::greater(),
                             [&](int cell) { return position.moveScore(position.squareOf(cell)); });
    WinProver prover(board, nodes, budget, nodes > nodesForQuickProofs ? 19 : 16);
    for (const int cell : cells)
        values[cell] = prover.valueOfMove(cell);
    return values;
}

int MoveChooser::choose(const Board& board, Difficulty level, SearchBudget& budget,
                        std::int64_t nodes)
{
    if (level == Difficulty::Master)
        return chooseBest(board, valuesOfCells(board, nodesForQuickProofs, budget), budget, nodes);
    SearchBoard position(board);
    if (level != Difficulty::Strong)
        return position.cellOf(chooseWithoutSearch(position, level));
    return position.cellOf(
        m_search
            .choose(position, candidates(position, {}),
                    {.depth = 3, .randomness = strongRandomness, .seed = m_random.next()}, budget)
            .move);
}

int MoveChooser::chooseBest(const Board& board, const CellValues& values, SearchBudget& budget,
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
    if (const auto cell = WinProver(board, nodesForThreats, budget).forcingWin())
        return *cell;
    if (areAllProved)
        return position.cellOf(moves[m_random.below(static_cast<int>(moves.size()))]);
    const SearchResult deeper = m_search.choose(position, moves,
                                                {.nodes = nodes - nodesForFirstGuess,
                                                 .randomness = masterRandomness,
                                                 .seed = m_random.next()},
                                                budget);
    return position.cellOf(deeper.depth >= guess.depth ? deeper.move : guess.move);
}

// Lists the sensible moves that are not proved worse than another, the most promising first.
std::vector<Square> MoveChooser::candidates(const SearchBoard& position, const CellValues& values)
{
    const auto rankOf = [&](Square square) {
        return valueOrDraw(values.empty() ? std::nullopt : values[position.cellOf(square)]);
    };
    std::vector<Square> moves;
    for (MoveList sensible = MoveList::sensible(position); !sensible.isEmpty();)
        moves.push_back(sensible.takeBest());
    const GameValue best = rankOf(std::ranges::max(moves, {}, rankOf));
    std::erase_if(moves, [&](Square square) { return rankOf(square) < best; });

    m_random.shuffle(std::span(moves));
    std::ranges::stable_sort(moves, {}, [&](Square square) {
        return std::pair(-position.moveScore(square),
                         distanceFromMiddle(position.variant(), position.cellOf(square)) / 5);
    });
    return moves;
}

// Chooses a move without looking ahead. The beginner builds its own rows and often overlooks the
// opponent's, as a child does. The casual player sees every row that lacks one mark, and most that
// lack two.
Square MoveChooser::chooseWithoutSearch(const SearchBoard& position, Difficulty level)
{
    const Mark player = position.turn();
    const bool isBeginner = level == Difficulty::Beginner;
    const bool looksAtOpponent = m_random.below(100) < (isBeginner ? 30 : 75);
    const auto appeal = [&](Square square) {
        int sum =
            m_random.below(6) - distanceFromMiddle(position.variant(), position.cellOf(square)) / 2;
        for (int direction = 0; direction < 4; ++direction) {
            const int own = static_cast<int>(position.line(player, square, direction));
            const int opponents =
                static_cast<int>(position.line(otherThan(player), square, direction));
            sum += own * own * own / 8
                   + (looksAtOpponent ? opponents * opponents * opponents / 10
                                      : std::min(opponents, 4));
        }
        const bool blocks = position.threat(otherThan(player), square) == Threat::Five
                            && (looksAtOpponent || !isBeginner);
        const bool forks = !isBeginner && looksAtOpponent
                           && (position.threat(player, square) == Threat::OpenFour
                               || position.threat(otherThan(player), square) == Threat::OpenFour);
        return std::tuple(position.threat(player, square) == Threat::Five, blocks, forks, sum);
    };

    std::optional<std::pair<decltype(appeal(0)), Square>> best;
    for (const Square square : position.squares()) {
        if (position.isFree(square))
            best = std::max(best, std::optional(std::pair(appeal(square), square)));
    }
    return best ? best->second : 0;
}

} // namespace baibian::tictactoe
