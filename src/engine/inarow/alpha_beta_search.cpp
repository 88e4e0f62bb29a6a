#include "engine/inarow/alpha_beta_search.h"

#include "engine/core/random.h"
#include "engine/inarow/four_chain.h"
#include "engine/inarow/move_list.h"

#include <algorithm>
#include <cstdlib>

namespace baibian::inarow {
namespace {

// Each move costs depth, and an answer to a threat costs less than an ordinary move. These numbers
// were tuned by matches of the engine against itself.
constexpr int fullMove = 16;
constexpr int costOfDefence = 8;
constexpr int costOfFour = 14;
// The search goes this much deeper while an open three is unanswered.
constexpr int depthPastHorizon = 24;
// These are the futility margins. An evaluation that is further outside the window than the base,
// plus the margin for each unit of depth, is trusted without a search.
constexpr int baseMargin = 30;
constexpr int marginAbove = 6;
constexpr int marginBelow = 12;
// At the horizon, a position this far below the window is not searched for a chain of fours.
constexpr int marginForFours = 2000;
// A move's depth is reduced by how far its rating is below the best, and by the moves tried before
// it.
constexpr int reductionPerLogit = 12;
constexpr int rootReductionPerLogit = 8;
constexpr int reductionPerMoveTried = 2;
// A move is skipped if its reduction is over this base, plus so much for each full move of depth.
constexpr int baseReductionLimit = 16;
constexpr int reductionLimitPerMove = 12;
// While every move so far loses, at least this many are tried.
constexpr int movesToTryWhenLost = 12;
// The root's first window reaches this far to each side of the previous depth's score.
constexpr int aspiration = 100;

// Converts a win or loss between counting from the root and counting from its own position, as the
// table stores it.
int withPliesAdded(int score, int plies)
{
    if (std::abs(score) < decisiveScore)
        return score;
    return score > 0 ? score + plies : score - plies;
}

} // namespace

// The state of one search from one position.
class AlphaBetaSearch::Searcher {
public:
    Searcher(SearchBoard& position, std::span<Entry> table, const Limits& limits,
             SearchBudget& budget)
        : m_position(position),
          m_table(table),
          m_limits(limits),
          m_nodesLeft(limits.nodes),
          m_budget(budget)
    {
    }

    bool isStopped() const { return m_nodesLeft <= 0 || m_budget.isSpent(); }
    std::int64_t nodes() const { return m_limits.nodes - m_nodesLeft; }

    // Searches the root moves, puts the best first and returns its score. It returns std::nullopt
    // if it was stopped before any move had a score. The window begins narrow around `expected`.
    std::optional<int> searchRoot(std::vector<Square>& moves, int depth,
                                  std::optional<int> expected)
    {
        const bool isNarrow = expected && std::abs(*expected) < decisiveScore;
        Window window = isNarrow ? Window{*expected - aspiration, *expected + aspiration}
                                 : Window{-winScore, winScore};
        std::optional<int> known;
        for (int widening = 3 * aspiration;; widening *= 4) {
            const std::optional<int> score = searchRootWithin(moves, depth, window);
            if (!score || isStopped())
                return score ? score : known;
            if (*score <= window.alpha && window.alpha > -winScore)
                window.alpha = std::max(-winScore, *score - widening);
            else if (*score >= window.beta && window.beta < winScore)
                window.beta = std::min(winScore, *(known = score) + widening);
            else
                return score;
        }
    }

private:
    struct Window {
        int alpha;
        int beta;

        Window negated() const { return {-beta, -alpha}; }
        bool isNarrow() const { return beta - alpha == 1; }
    };

    Mark player() const { return m_position.turn(); }
    Mark opponent() const { return otherThan(player()); }
    bool facesThree() const { return m_position.count(opponent(), Threat::OpenFour) > 0; }
    int winIn(int plies) const { return winScore - m_ply - plies; }

    void play(Square square)
    {
        m_position.play(square);
        ++m_ply;
        --m_nodesLeft;
        m_budget.spend();
    }

    void takeBack(Square square)
    {
        m_position.takeBack(square);
        --m_ply;
    }

    std::optional<int> searchRootWithin(std::vector<Square>& moves, int depth, Window window)
    {
        const auto scoreOfRootMove = m_position.moveRater();
        const int bestRating = scoreOfRootMove(std::ranges::max(moves, {}, scoreOfRootMove));
        const int floor = window.alpha;
        int best = -winScore;
        for (int index = 0; index < std::ssize(moves) && best < window.beta; ++index) {
            const Square move = moves[index];
            const int reduction = index == 0 ? 0
                                             : (bestRating - scoreOfRootMove(move))
                                                       * rootReductionPerLogit / pointsPerLogit
                                                   + index;
            if (reduction > 2 * depth + baseReductionLimit && best > -decisiveScore)
                continue;
            const int bonus = std::abs(window.alpha) > decisiveScore && index > 0
                                  ? 0
                                  : Random(m_limits.seed + move).below(m_limits.randomness + 1);
            int score =
                scoreOfMove(move, index == 0, depth - fullMove, std::min(reduction, depth / 2),
                            {window.alpha - bonus, window.beta - bonus});
            if (isStopped() && index > 0 && best < -decisiveScore) {
                // Every earlier move loses, and this one has not been refuted yet.
                std::rotate(moves.begin(), moves.begin() + index, moves.begin() + index + 1);
                return -decisiveScore;
            }
            if (isStopped())
                return best > floor ? std::optional(best) : std::nullopt;
            score += std::abs(score) > decisiveScore ? 0 : bonus;
            best = std::max(best, score);
            if (score > window.alpha) {
                window.alpha = score;
                std::rotate(moves.begin(), moves.begin() + index, moves.begin() + index + 1);
            }
        }
        return best;
    }

    // Searches one move. Moves after the first get a reduced, null-window search, and a full one
    // only if they turn out better.
    int scoreOfMove(Square move, bool isFirst, int depth, int reduction, Window window)
    {
        const Window narrow{window.alpha, window.alpha + 1};
        play(move);
        int score = window.alpha + 1;
        if (!isFirst && reduction > 0)
            score = -scoreOf(depth - reduction, narrow.negated());
        if (!isFirst && score > window.alpha && !window.isNarrow())
            score = -scoreOf(depth, narrow.negated());
        if (score > window.alpha)
            score = -scoreOf(depth, window.negated());
        takeBack(move);
        return score;
    }

    std::optional<int> evidentScore() const
    {
        if (const auto winner = m_position.winnerWithoutSearch())
            return winner == opponent()
                       ? -winIn(2)
                       : winIn(m_position.count(player(), Threat::Five) > 0 ? 1 : 3);
        if (m_position.freeCount() == 0 || isStopped())
            return 0;
        return std::nullopt;
    }

    int scoreOf(int depth, Window window)
    {
        if (const auto score = evidentScore())
            return *score;
        if (const Square block = m_position.winningSquare(opponent())) {
            play(block);
            const int score = -scoreOf(depth, window.negated());
            takeBack(block);
            return score;
        }
        if (depth <= (facesThree() ? -depthPastHorizon : 0))
            return scoreAtHorizon(window);

        Entry& entry = m_table[m_position.hash() & (m_table.size() - 1)];
        const auto check = static_cast<std::uint32_t>(m_position.hash() >> 44);
        const Entry known = entry.check == check ? entry : Entry();
        if (const auto score = window.isNarrow() ? cutoffScore(known, depth, window) : std::nullopt)
            return *score;

        const auto [move, score] = bestMove(static_cast<Square>(known.move), depth, window);
        if (!isStopped()) {
            const Bound bound = score >= window.beta ? Bound::AtLeast : Bound::Exact;
            entry =
                Entry{check, static_cast<std::uint32_t>(score > window.alpha ? move : known.move),
                      score <= window.alpha ? Bound::AtMost : bound,
                      static_cast<std::int16_t>(withPliesAdded(score, m_ply)),
                      static_cast<std::int16_t>(depth)};
        }
        return score;
    }

    // Returns a score without searching, if the table has one or the evaluation is far outside the
    // window.
    std::optional<int> cutoffScore(const Entry& known, int depth, Window window)
    {
        const int stored = withPliesAdded(known.score, -m_ply);
        const bool isUsable =
            known.bound != Bound::None
            && known.bound != (stored >= window.beta ? Bound::AtMost : Bound::AtLeast);
        if (isUsable && (known.depth >= depth || (stored > decisiveScore && stored >= window.beta)))
            return stored;
        if (facesThree())
            return std::nullopt;
        if (std::abs(window.beta) >= decisiveScore) {
            const auto win = findWinByFours(m_position, m_nodesLeft, m_budget);
            return win && winIn(win->plies) >= window.beta ? std::optional(winIn(win->plies))
                                                           : std::nullopt;
        }
        const int guess = m_position.evaluation();
        if (guess - baseMargin - marginAbove * depth >= window.beta)
            return guess;
        if (guess + baseMargin + marginBelow * depth <= window.alpha)
            return scoreAtHorizon(window);
        return std::nullopt;
    }

    int costOf(Square move, bool isDefending) const
    {
        if (m_position.threat(player(), move) >= Threat::Four)
            return costOfFour;
        return isDefending ? costOfDefence : fullMove;
    }

    /// The state of the search in one position.
    struct Node {
        int depth = 0;
        Window window{};
        bool isDefending = false;
        int movesTried = 0;
        Square best = 0;
        int bestScore = 0;

        bool isSettled() const { return movesTried > 0 && bestScore >= window.beta; }
        bool allLose() const { return movesTried == 0 || bestScore < -decisiveScore; }
    };

    void tryMove(Node& node, Square move, int reduction)
    {
        const int score =
            scoreOfMove(move, node.movesTried == 0, node.depth - costOf(move, node.isDefending),
                        reduction, node.window);
        if (node.movesTried++ == 0 || score > node.bestScore) {
            node.best = move;
            node.bestScore = score;
            node.window.alpha = std::max(node.window.alpha, score);
        }
    }

    // Tries the moves in the order of their ratings, until the rest are rated too low to matter.
    void tryMoves(Node& node, MoveList& moves, int bestRating)
    {
        const int reductionLimit =
            baseReductionLimit + std::max(node.depth, 0) * reductionLimitPerMove / fullMove;
        bool isTrimmed = false;
        while (!moves.isEmpty() && !node.isSettled()) {
            if (!node.allLose() && !std::exchange(isTrimmed, true)) {
                moves.dropBelow(bestRating - reductionLimit * pointsPerLogit / reductionPerLogit);
                continue;
            }
            const auto [move, rating] = moves.takeBestWithScore();
            const int reduction = (bestRating - rating) * reductionPerLogit / pointsPerLogit
                                  + node.movesTried * reductionPerMoveTried;
            if (reduction > reductionLimit
                && (!node.allLose() || node.movesTried > movesToTryWhenLost + node.depth / 4))
                break;
            // Past the horizon only blocking moves are tried, unless they all lose.
            if (node.depth > 0 || node.allLose()
                || m_position.threat(opponent(), move) >= Threat::Four)
                tryMove(node, move, node.depth > fullMove ? reduction : 0);
        }
    }

    std::pair<Square, int> bestMove(Square tryFirst, int depth, Window window)
    {
        // In renju no move may be allowed. That loses against an open three, and is otherwise a
        // draw.
        Node node{depth, window, facesThree()};
        node.bestScore = node.isDefending ? -winIn(4) : 0;
        // The table's move often settles the node, so it is tried before any list is made.
        if (tryFirst != 0 && m_position.isFree(tryFirst)
            && m_position.isAllowed(player(), tryFirst))
            tryMove(node, tryFirst, 0);
        if (node.isSettled())
            return {node.best, node.bestScore};

        if (MoveList moves = MoveList::promising(m_position); !moves.isEmpty()) {
            const int bestRating = moves.bestScore();
            moves.remove(tryFirst);
            tryMoves(node, moves, bestRating);
        }
        return {node.best, node.bestScore};
    }

    int scoreAtHorizon(Window window)
    {
        const int guess = m_position.evaluation();
        if (guess >= window.beta
            || (guess + marginForFours < window.alpha && window.alpha < decisiveScore))
            return guess;
        const auto win = findWinByFours(m_position, m_nodesLeft, m_budget);
        return win ? winIn(win->plies) : guess;
    }

    SearchBoard& m_position;
    std::span<Entry> m_table;
    Limits m_limits;
    std::int64_t m_nodesLeft;
    SearchBudget& m_budget;
    int m_ply = 0;
};

SearchResult AlphaBetaSearch::choose(SearchBoard& position, std::vector<Square> moves,
                                     Limits limits, SearchBudget& budget)
{
    SearchResult result{moves.front()};
    if (position.threat(position.turn(), moves.front()) == Threat::Five)
        return {moves.front(), winScore - 1};
    if (m_table.empty() || m_tableVariant != position.variant())
        m_table.assign(std::size_t{1} << m_tableBits, {});
    m_tableVariant = position.variant();

    Searcher searcher(position, m_table, limits, budget);
    const int deepest = std::min(limits.depth, 2 * position.freeCount());
    // A selective search can be wrong about a win, so it stops early only after three depths agree
    // on one.
    for (int depth = 1, decided = 0; depth <= deepest && decided < 3 && !searcher.isStopped();
         ++depth) {
        const auto score = searcher.searchRoot(
            moves, depth * fullMove, depth > 3 ? std::optional(result.score) : std::nullopt);
        if (!score || (*score == -decisiveScore && result.score < -decisiveScore))
            break;
        result = {moves.front(), *score, depth};
        decided = *score > decisiveScore ? decided + 1 : 0;
    }
    result.nodes = searcher.nodes();
    return result;
}

} // namespace baibian::inarow
