#include "engine/tictactoe/alpha_beta_search.h"

#include "engine/core/random.h"
#include "engine/tictactoe/move_list.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace baibian::tictactoe {
namespace {

// An ordinary move costs two units of depth, so that answering a threat can cost less. These
// numbers were tuned by matches of the engine against itself.
constexpr int fullMove = 2;
constexpr int costOfDefence = 1;
constexpr int costOfFour = 2;
// The search goes this much deeper while an open three is unanswered.
constexpr int depthPastHorizon = 4;
constexpr int longestChainOfFours = 12;
// These are futility margins for each unit of depth. An evaluation this far outside the window is
// trusted without a search.
constexpr int marginAbove = 100;
constexpr int marginBelow = 160;
// A node tries leastBreadth moves, plus breadthPerMove more for each full move of remaining depth.
constexpr int leastBreadth = 4;
constexpr int breadthPerMove = 3;
constexpr int lateMoveReduction = 4; // This sets the late move reduction, in eighths.

int log2Of(int number)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
}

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
    Searcher(SearchBoard& position, std::span<Entry> table, std::int64_t nodes,
             SearchBudget& budget)
        : m_position(position), m_table(table), m_nodesLeft(nodes), m_budget(budget)
    {
    }

    bool isStopped() const { return m_nodesLeft <= 0 || m_budget.isSpent(); }

    // Searches the root moves, puts the best first and returns its score. It returns std::nullopt
    // if it was stopped during the first move.
    std::optional<int> rank(std::vector<Square>& moves, int depth, const Limits& limits)
    {
        const auto promote = [&](int index) {
            std::rotate(moves.begin(), moves.begin() + index, moves.begin() + index + 1);
        };
        int best = -winScore;
        for (int index = 0; index < std::ssize(moves); ++index) {
            if (index > 2 * breadthAt(depth) && best > -decisiveScore)
                break;
            const int bonus = Random(limits.seed + moves[index]).below(limits.randomness + 1);
            const int alpha = std::abs(best) > decisiveScore ? best : best - bonus;
            int score = scoreOfMove(moves[index], index, depth - fullMove, {alpha, winScore});
            if (isStopped() && index > 0 && best < -decisiveScore) {
                // Every earlier move loses, and this one has not been refuted yet, so it is
                // preferred.
                promote(index);
                return -decisiveScore;
            }
            if (isStopped())
                return index > 0 ? std::optional(best) : std::nullopt;
            score += std::abs(score) > decisiveScore ? 0 : bonus;
            if (score > best) {
                best = score;
                promote(index);
            }
        }
        return best;
    }

private:
    struct Window {
        int alpha;
        int beta;

        Window negated() const { return {-beta, -alpha}; }
        bool isNarrow() const { return beta - alpha == 1; }
    };

    static int breadthAt(int depth)
    {
        return leastBreadth + std::max(depth, 0) * breadthPerMove / fullMove;
    }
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

    // Searches one move. Moves after the first get a reduced, null-window search, and a full one
    // only if they turn out better.
    int scoreOfMove(Square move, int index, int depth, Window window)
    {
        const Window narrow{window.alpha, window.alpha + 1};
        const bool isThreat = m_position.threat(player(), move) >= Threat::Three || facesThree();
        const int reduction = depth < fullMove ? 0
                                               : log2Of(index + 1) * log2Of(depth + 2)
                                                     * lateMoveReduction / (isThreat ? 16 : 8);
        play(move);
        int score = window.alpha + 1;
        if (index > 0 && reduction > 0)
            score = -scoreOf(depth - reduction, narrow.negated());
        if (index > 0 && score > window.alpha && !window.isNarrow())
            score = -scoreOf(depth, narrow.negated());
        if (score > window.alpha)
            score = -scoreOf(depth, window.negated());
        takeBack(move);
        return score;
    }

    std::optional<int> evidentScore() const
    {
        if (const auto winner = m_position.evidentWinner())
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
        if (m_position.count(opponent(), Threat::Five) > 0) {
            const Square block = m_position.find(opponent(), Threat::Five);
            play(block);
            const int score = -scoreOf(depth, window.negated());
            takeBack(block);
            return score;
        }
        if (depth <= (facesThree() ? -depthPastHorizon : 0))
            return scoreAtHorizon(window);

        Entry& entry = m_table[m_position.hash() & (m_table.size() - 1)];
        const auto check = static_cast<std::uint16_t>(m_position.hash() >> 48);
        const Entry known = entry.check == check ? entry : Entry{.depth = INT8_MIN};
        if (const auto score = window.isNarrow() ? shortcut(known, depth, window) : std::nullopt)
            return *score;

        const auto [move, score] = bestMove(known.move, depth, window);
        if (!isStopped()) {
            const Bound bound = score >= window.beta ? Bound::AtLeast : Bound::Exact;
            entry = {check, static_cast<std::int16_t>(withPliesAdded(score, m_ply)),
                     static_cast<std::int16_t>(score > window.alpha ? move : known.move),
                     static_cast<std::int8_t>(depth),
                     score <= window.alpha ? Bound::AtMost : bound};
        }
        return score;
    }

    // Returns a score without searching, if the table has one or the evaluation is far outside the
    // window.
    std::optional<int> shortcut(const Entry& known, int depth, Window window)
    {
        const int stored = withPliesAdded(known.score, -m_ply);
        if (known.depth >= depth
            && known.bound != (stored >= window.beta ? Bound::AtMost : Bound::AtLeast))
            return stored;
        if (facesThree() || std::abs(window.beta) >= decisiveScore)
            return std::nullopt;
        const int guess = m_position.evaluation();
        if (guess - marginAbove * depth >= window.beta)
            return guess;
        if (guess + marginBelow * depth <= window.alpha)
            return scoreAtHorizon(window);
        return std::nullopt;
    }

    std::pair<Square, int> bestMove(Square favourite, int depth, Window window)
    {
        MoveList moves = MoveList::sensible(m_position);
        moves.putFirst(favourite);
        const bool isDefending = facesThree();
        Square best = 0;
        int bestScore = -winScore;
        for (int index = 0; !moves.isEmpty() && bestScore < window.beta; ++index) {
            // If every move so far loses, four times as many moves are tried.
            if (index >= breadthAt(depth) * (bestScore > -decisiveScore ? 1 : 4))
                break;
            const Square move = moves.takeBest();
            const bool isFour = m_position.threat(player(), move) >= Threat::Four;
            // Past the horizon only blocking moves are tried, unless they all lose.
            if (depth <= 0 && bestScore > -decisiveScore
                && m_position.threat(opponent(), move) < Threat::Four)
                continue;
            const int costOfOthers = isDefending ? costOfDefence : fullMove;
            const int cost = isFour ? costOfFour : costOfOthers;
            const int score = scoreOfMove(move, index, depth - cost, window);
            if (score > bestScore) {
                best = move;
                bestScore = score;
                window.alpha = std::max(window.alpha, score);
            }
        }
        return {best, bestScore};
    }

    int scoreAtHorizon(Window window)
    {
        const int guess =
            std::clamp(m_position.evaluation(), -decisiveScore / 2, decisiveScore / 2);
        return guess < window.beta ? winByFours(longestChainOfFours, std::nullopt).value_or(guess)
                                   : guess;
    }

    // Searches for a win by consecutive fours. Each four forces its block, so this is cheap enough
    // to follow far past the horizon.
    std::optional<int> winByFours(int foursLeft, std::optional<Square> lastFour)
    {
        const Mark attacker = player();
        const bool mustBlock = m_position.count(opponent(), Threat::Five) > 0;
        if (!mustBlock && m_position.count(attacker, Threat::OpenFour) > 0)
            return winIn(3);
        if (foursLeft == 0 || m_position.count(opponent(), Threat::Five) > 1
            || m_position.count(attacker, Threat::FourPlus)
                       + m_position.count(attacker, Threat::FourAndThree)
                   == 0)
            return std::nullopt;

        for (MoveList fours = MoveList::threatening(m_position, Threat::FourPlus);
             !fours.isEmpty();) {
            const Square four = fours.takeBest();
            if (mustBlock ? m_position.threat(opponent(), four) != Threat::Five
                          : lastFour && !m_position.areInLine(four, *lastFour))
                continue;
            play(four);
            const Square block = m_position.find(attacker, Threat::Five);
            play(block);
            const auto score = m_position.count(attacker, Threat::Five) > 0
                                   ? winIn(1)
                                   : winByFours(foursLeft - 1, four);
            takeBack(block);
            takeBack(four);
            if (score || isStopped())
                return score;
        }
        return std::nullopt;
    }

    SearchBoard& m_position;
    std::span<Entry> m_table;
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

    Searcher searcher(position, m_table, limits.nodes, budget);
    const int deepest = std::min({limits.depth, 2 * position.freeCount(), INT8_MAX / fullMove});
    // A selective search can be wrong about a win, so it stops early only after three depths agree
    // on one.
    for (int depth = 1, decided = 0; depth <= deepest && decided < 3 && !searcher.isStopped();
         ++depth) {
        const auto score = searcher.rank(moves, depth * fullMove, limits);
        if (!score || (*score == -decisiveScore && result.score < -decisiveScore))
            break;
        result = {moves.front(), *score, depth};
        decided = *score > decisiveScore ? decided + 1 : 0;
    }
    return result;
}

} // namespace baibian::tictactoe
