#include "engine/gomoku/review.h"

#include "engine/inarow/threat_prover.h"

#include <cmath>

namespace baibian::gomoku {
namespace {

/// A position with at least this score is worth an attempt at a proof.
constexpr int promisingScore = 2 * pointsPerLogit;

/// A position with at most this score is taken for lost, although that is not proved.
constexpr int hopelessScore = -3 * pointsPerLogit;

// Returns a budget that ends when `share` of `budget` is spent. It refers to `budget`.
SearchBudget firstPartOf(SearchBudget& budget, double share)
{
    return SearchBudget(
        [&budget, share] { return !budget.check() || budget.fractionSpent().value_or(0) > share; });
}

constexpr std::int64_t nodesToCheckAlternative = 15'000;

bool isRefuted(Board board, int cell, SearchBudget& budget)
{
    return board.play(cell) && !board.isFinished()
           && ThreatProver(board, nodesToCheckAlternative, budget).winningMove();
}

} // namespace

double chanceToWin(int score)
{
    return 1 / (1 + std::exp(-static_cast<double>(score) / pointsPerLogit));
}

PositionReview reviewPosition(const GameRecord& game, std::size_t moveCount,
                              const PositionReview* next, BestMoveFinder& finder,
                              SearchBudget& budget)
{
    constexpr std::int64_t mostNodes = 3'000'000;
    const Board board = game.positionAfter(moveCount);
    if (board.isFinished())
        return {board.winner() ? -winScore : 0};
    // After a forbidden move at the end of the game, White has won.
    if (next == nullptr && !game.endsInResignation && game.winner())
        return {winScore};

    PositionReview review;
    SearchBudget forSearch = firstPartOf(budget, 0.55);
    std::vector<int> excluded =
        next != nullptr ? std::vector{game.moves[moveCount]} : std::vector<int>();
    review.alternative = finder.search(board, {.nodes = mostNodes}, forSearch, excluded);
    // A move that may be named as the one that holds has to stand up to the prover.
    while (next != nullptr && -next->score <= hopelessScore && review.alternative
           && review.alternative->score > hopelessScore
           && isRefuted(board, review.alternative->cell, budget)) {
        excluded.push_back(review.alternative->cell);
        review.alternative =
            finder.search(board, {.nodes = nodesToCheckAlternative}, budget, excluded);
        if (budget.isSpent())
            review.alternative.reset();
    }
    review.score = std::max(review.alternative ? review.alternative->score : -winScore,
                            next != nullptr ? -next->score : -winScore);
    if (review.score >= promisingScore)
        review.winningLine = ThreatProver(board, mostNodes, budget).winningLine();
    if (!review.winningLine.empty())
        review.score = winScore - static_cast<int>(review.winningLine.size());
    return review;
}

std::optional<Mistake> mistakeBetween(const PositionReview& before, const PositionReview& after,
                                      int played)
{
    constexpr double largestHarmlessDrop = 0.3;
    if (!before.winningLine.empty()) {
        const bool keepsWin =
            before.winningLine.front() == played || -after.score >= promisingScore;
        if (keepsWin)
            return std::nullopt;
        return Mistake{after.winningLine.empty() ? Mistake::Kind::MissedWin : Mistake::Kind::Lost,
                       before.winningLine.front()};
    }
    if (!before.alternative || before.alternative->score <= hopelessScore)
        return std::nullopt;
    const auto [cell, score] = *before.alternative;
    if (!after.winningLine.empty())
        return Mistake{Mistake::Kind::Lost, cell};
    if (chanceToWin(score) - chanceToWin(-after.score) > largestHarmlessDrop
        || -after.score <= hopelessScore)
        return Mistake{Mistake::Kind::Slip, cell};
    return std::nullopt;
}

BestMoves findBestMoves(const Board& board, int count, std::int64_t nodesEach,
                        BestMoveFinder& finder, SearchBudget& budget)
{
    BestMoves best;
    for (std::vector<int> found; !board.isFinished() && std::ssize(found) < count;) {
        const auto move = finder.search(board, {.nodes = nodesEach}, budget, found);
        if (!move)
            break;
        best.moves.push_back(*move);
        found.push_back(move->cell);
    }
    std::ranges::stable_sort(best.moves, std::greater(), &RatedMove::score);
    if (!best.moves.empty() && best.moves.front().score >= promisingScore)
        best.winningLine = ThreatProver(board, 2 * nodesEach, budget).winningLine();
    return best;
}

} // namespace baibian::gomoku
