#include "engine/inarow/swap2_strategy.h"

#include <algorithm>

namespace baibian::inarow {
namespace {

int scoreAfterSearch(const Board& board, std::int64_t nodes, BestMoveFinder& finder,
                     SearchBudget& budget)
{
    const auto move =
        board.isFinished() ? std::nullopt : finder.search(board, {.nodes = nodes}, budget);
    return move ? move->score : winScore;
}

// Lists the free cells within three steps of a random stone, or of a random point off the middle.
std::vector<int> cellsToChooseFrom(const Board& board, Random& random)
{
    constexpr int reach = 3;
    const BoardVariant& variant = board.variant();
    int centre = random.below(variant.cells());
    while (board.markCount() > 0 && board.isFree(centre))
        centre = random.below(variant.cells());
    std::vector<int> cells;
    for (int cell = 0; cell < variant.cells(); ++cell) {
        const int across = std::abs(cell % variant.width - centre % variant.width);
        if (board.isFree(cell)
            && std::max(across, std::abs(cell / variant.width - centre / variant.width)) <= reach)
            cells.push_back(cell);
    }
    random.shuffle(std::span(cells));
    return cells;
}

} // namespace

std::vector<int> balancedStones(const Board& board, int count, BestMoveFinder& finder,
                                SearchBudget& budget)
{
    constexpr int tries = 40;
    constexpr std::int64_t nodesPerTry = 6000;
    std::vector<int> best;
    int smallestLead = INT32_MAX;
    for (int attempt = 0; attempt < tries && (best.empty() || budget.check()); ++attempt) {
        Board after = board;
        after.opening() = {};
        std::vector<int> cells;
        for (const int cell : cellsToChooseFrom(board, finder.random())) {
            if (std::ssize(cells) < count && after.play(cell))
                cells.push_back(cell);
        }
        const int lead = std::abs(scoreAfterSearch(after, nodesPerTry, finder, budget));
        // A search that the budget has cut short has no score worth comparing.
        if (best.empty() || (lead < smallestLead && !budget.isSpent())) {
            smallestLead = lead;
            best = cells;
        }
    }
    return best;
}

Swap2::Choice chooseInSwap2(const Board& board, bool mayLayTwoMore, BestMoveFinder& finder,
                            SearchBudget& budget)
{
    constexpr std::int64_t nodes = 100'000;
    const int forWhite = scoreAfterSearch(board, nodes, finder, budget);
    if (mayLayTwoMore && std::abs(forWhite) < pointsPerLogit / 8)
        return Swap2::Choice::LayTwoMore;
    return forWhite >= 0 ? Swap2::Choice::TakeWhite : Swap2::Choice::TakeBlack;
}

} // namespace baibian::inarow
