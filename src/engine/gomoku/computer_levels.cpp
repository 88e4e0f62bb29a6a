#include "engine/gomoku/computer_levels.h"

#include "engine/inarow/rules.h"
#include "engine/inarow/swap2_strategy.h"
#include "engine/inarow/threat_prover.h"

#include <algorithm>

namespace baibian::gomoku {
namespace {

struct LevelTraits {
    int overlookPercent = 0;
    int randomness = 0;     ///< Each move gets a random bonus of up to this many points.
    std::int64_t nodes = 0; ///< With 0, the network alone chooses.
};

constexpr std::array<LevelTraits, levelCount - 1> levelTraits{{
    {85, 16 * pointsPerLogit, 0},
    {45, 8 * pointsPerLogit, 0},
    {22, 4 * pointsPerLogit, 0},
    {8, 2 * pointsPerLogit, 0},
    {3, pointsPerLogit, 100},
    {0, pointsPerLogit / 2, 500},
    {0, pointsPerLogit / 8, 6000},
}};

// Returns the move that the network likes best in `seen`, among those that `board` allows.
std::optional<int> moveWithoutSearch(const Board& seen, const Board& board, int randomness,
                                     Random& random)
{
    const SearchBoard position(seen);
    std::optional<std::pair<int, int>> best;
    for (MoveList moves = MoveList::promising(position); !moves.isEmpty();) {
        const auto [square, score] = moves.takeBestWithScore();
        if (const int cell = position.cellOf(square); board.canPlay(cell))
            best = std::max(best,
                            std::optional(std::pair(score + random.below(randomness + 1), cell)));
    }
    return best ? std::optional(best->second) : std::nullopt;
}

} // namespace

int moveAtLevel(const Board& board, int level, BestMoveFinder& finder, SearchBudget& budget,
                std::int64_t nodes)
{
    if (level >= levelCount || board.markCount() == 0)
        return finder.bestMove(board, budget, nodes);
    const LevelTraits& traits = levelTraits.at(level - 1);
    const bool overlooks =
        board.markCount() > 2 && finder.random().below(100) < traits.overlookPercent;
    if (overlooks || traits.nodes == 0) {
        if (const auto cell =
                moveWithoutSearch(overlooks ? board.without(board.lastMove().value_or(-1)) : board,
                                  board, traits.randomness, finder.random()))
            return *cell;
    }
    const auto move = finder.search(
        board, {.nodes = std::max<std::int64_t>(traits.nodes, 1), .randomness = traits.randomness},
        budget);
    return move ? move->cell : finder.bestMove(board, budget, 1);
}

std::vector<int> turnAtLevel(const Board& board, int level, BestMoveFinder& finder,
                             SearchBudget& budget)
{
    const Swap2::Stage stage = board.opening().stage();
    if (board.opening().awaitsChoice())
        return {Rules::moveOf(
            chooseInSwap2(board, stage == Swap2::Stage::FirstChoice, finder, budget))};
    if (!board.opening().isOver())
        return balancedStones(board, (stage == Swap2::Stage::LayThree ? 3 : 5) - board.markCount(),
                              finder, budget);
    return {moveAtLevel(board, level, finder, budget)};
}

std::optional<int> longestDefence(const Board& board, SearchBudget& budget)
{
    constexpr std::int64_t nodesForProof = 300'000;
    constexpr std::int64_t nodesForShortestWin = 50'000;
    constexpr int mostDefencesToMeasure = 24;
    const std::vector<int> line = ThreatProver(board, nodesForProof, budget).losingLine();
    if (line.empty())
        return std::nullopt;

    // The proof's attack need not be the fastest, so each defence is measured against the fastest.
    const SearchBoard position(board);
    std::pair<int, int> longest{0, line.front()};
    MoveList defences = MoveList::sensible(position);
    for (int tried = 0; tried < mostDefencesToMeasure && !defences.isEmpty() && budget.check();
         ++tried) {
        const int cell = position.cellOf(defences.takeBest());
        Board after = board;
        after.play(cell);
        const auto win = WinProver(after, nodesForShortestWin, budget).forcingWin();
        // A win that is too long to measure counts as the longest, unless the time has just run
        // out.
        if (const int moves = win ? win->moves : INT32_MAX;
            moves > longest.first && !budget.isSpent())
            longest = {moves, cell};
    }
    return longest.second;
}

} // namespace baibian::gomoku
