#include "engine/tictactoe/search.h"

#include "engine/core/random.h"
#include "engine/tictactoe/move_list.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace baibian::tictactoe {
namespace {

// Depths are in half moves, so that an answer to a threat can cost less than a free move. These
// numbers were chosen by matches of the engine against itself.
constexpr int fullMove = 2;
constexpr int costOfDefence = 1;
constexpr int costOfFour = 2;
constexpr int depthPastHorizon = 4; // For as long as a three is unanswered.
constexpr int longestChainOfFours = 12;
// For each unit of depth, how far outside the window an evaluation may be taken on trust.
constexpr int marginAbove = 100;
constexpr int marginBelow = 160;
// How many moves are looked at: some always, and more for each full move of depth.
constexpr int leastBreadth = 4;
constexpr int breadthPerMove = 3;
constexpr int lateness = 4; // How much shallower later moves are searched, in eighths.

int log2Of(int number)
{
    return static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
}

// A win is stored as counted from its own position, and not from the root.
int withPliesAdded(int score, int plies)
{
    if (std::abs(score) < decisiveScore)
        return score;
    return score > 0 ? score + plies : score - plies;
}

} // namespace

// One search from one position.
class Search::Walk {
public:
    Walk(Field& field, std::span<Entry> table, std::int64_t nodes, Budget& budget)
        : m_field(field), m_table(table), m_nodesLeft(nodes), m_budget(budget)
    {
    }

    bool isStopped() const { return m_nodesLeft <= 0 || m_budget.isSpent(); }

    // Brings the best move to the front. Nothing if it was stopped before the first was done.
    std::optional<int> rank(std::vector<Spot>& moves, int depth, const Limits& limits)
    {
        const auto promote = [&](int index) {
            std::rotate(moves.begin(), moves.begin() + index, moves.begin() + index + 1);
        };
        int best = -winScore;
        for (int index = 0; index < std::ssize(moves); ++index) {
            if (index > 2 * breadthAt(depth) && best > -decisiveScore)
                break;
            const int liking = Random(limits.seed + moves[index]).below(limits.whim + 1);
            const int alpha = std::abs(best) > decisiveScore ? best : best - liking;
            int score = scoreOfMove(moves[index], index, depth - fullMove, {alpha, winScore});
            if (isStopped() && index > 0 && best < -decisiveScore) {
                // All before it lose, while this one has yet to be refuted.
                promote(index);
                return -decisiveScore;
            }
            if (isStopped())
                return index > 0 ? std::optional(best) : std::nullopt;
            score += std::abs(score) > decisiveScore ? 0 : liking;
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

        Window turned() const { return {-beta, -alpha}; }
        bool isNarrow() const { return beta - alpha == 1; }
    };

    static int breadthAt(int depth)
    {
        return leastBreadth + std::max(depth, 0) * breadthPerMove / fullMove;
    }
    Mark player() const { return m_field.turn(); }
    Mark rival() const { return otherThan(player()); }
    bool facesThree() const { return m_field.count(rival(), Threat::OpenFour) > 0; }
    int winIn(int plies) const { return winScore - m_ply - plies; }

    void play(Spot spot)
    {
        m_field.play(spot);
        ++m_ply;
        --m_nodesLeft;
        m_budget.spend();
    }

    void takeBack(Spot spot)
    {
        m_field.takeBack(spot);
        --m_ply;
    }

    // Later moves are only shown to be no better, by a shallower search, unless that fails.
    int scoreOfMove(Spot move, int index, int depth, Window window)
    {
        const Window narrow{window.alpha, window.alpha + 1};
        const bool isThreat = m_field.threat(player(), move) >= Threat::Three || facesThree();
        const int reduction = depth < fullMove ? 0
                                               : log2Of(index + 1) * log2Of(depth + 2) * lateness
                                                     / (isThreat ? 16 : 8);
        play(move);
        int score = window.alpha + 1;
        if (index > 0 && reduction > 0)
            score = -scoreOf(depth - reduction, narrow.turned());
        if (index > 0 && score > window.alpha && !window.isNarrow())
            score = -scoreOf(depth, narrow.turned());
        if (score > window.alpha)
            score = -scoreOf(depth, window.turned());
        takeBack(move);
        return score;
    }

    std::optional<int> evidentScore() const
    {
        if (const auto winner = m_field.evidentWinner())
            return winner == rival() ? -winIn(2)
                                     : winIn(m_field.count(player(), Threat::Five) > 0 ? 1 : 3);
        if (m_field.freeCount() == 0 || isStopped())
            return 0;
        return std::nullopt;
    }

    int scoreOf(int depth, Window window)
    {
        if (const auto score = evidentScore())
            return *score;
        if (m_field.count(rival(), Threat::Five) > 0) {
            const Spot block = m_field.find(rival(), Threat::Five);
            play(block);
            const int score = -scoreOf(depth, window.turned());
            takeBack(block);
            return score;
        }
        if (depth <= (facesThree() ? -depthPastHorizon : 0))
            return scoreAtHorizon(window);

        Entry& entry = m_table[m_field.hash() & (m_table.size() - 1)];
        const auto check = static_cast<std::uint16_t>(m_field.hash() >> 48);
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

    // A score that spares looking at any move: from the table, or far from the window.
    std::optional<int> shortcut(const Entry& known, int depth, Window window)
    {
        const int stored = withPliesAdded(known.score, -m_ply);
        if (known.depth >= depth
            && known.bound != (stored >= window.beta ? Bound::AtMost : Bound::AtLeast))
            return stored;
        if (facesThree() || std::abs(window.beta) >= decisiveScore)
            return std::nullopt;
        const int guess = m_field.evaluation();
        if (guess - marginAbove * depth >= window.beta)
            return guess;
        if (guess + marginBelow * depth <= window.alpha)
            return scoreAtHorizon(window);
        return std::nullopt;
    }

    std::pair<Spot, int> bestMove(Spot favourite, int depth, Window window)
    {
        MoveList moves = MoveList::sensible(m_field);
        moves.putFirst(favourite);
        const bool isDefending = facesThree();
        Spot best = 0;
        int bestScore = -winScore;
        for (int index = 0; !moves.isEmpty() && bestScore < window.beta; ++index) {
            // Before it gives a game up, it looks further.
            if (index >= breadthAt(depth) * (bestScore > -decisiveScore ? 1 : 4))
                break;
            const Spot move = moves.takeBest();
            const bool isFour = m_field.threat(player(), move) >= Threat::Four;
            // Past the horizon, only blocks are of interest, unless they all lose.
            if (depth <= 0 && bestScore > -decisiveScore
                && m_field.threat(rival(), move) < Threat::Four)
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
        const int guess = std::clamp(m_field.evaluation(), -decisiveScore / 2, decisiveScore / 2);
        return guess < window.beta ? winByFours(longestChainOfFours, std::nullopt).value_or(guess)
                                   : guess;
    }

    // Each four forces its block, so these lines are narrow enough to follow far past the horizon.
    std::optional<int> winByFours(int foursLeft, std::optional<Spot> lastFour)
    {
        const Mark attacker = player();
        const bool mustBlock = m_field.count(rival(), Threat::Five) > 0;
        if (!mustBlock && m_field.count(attacker, Threat::OpenFour) > 0)
            return winIn(3);
        if (foursLeft == 0 || m_field.count(rival(), Threat::Five) > 1
            || m_field.count(attacker, Threat::FourPlus)
                       + m_field.count(attacker, Threat::FourAndThree)
                   == 0)
            return std::nullopt;

        for (MoveList fours = MoveList::threatening(m_field, Threat::FourPlus); !fours.isEmpty();) {
            const Spot four = fours.takeBest();
            if (mustBlock ? m_field.threat(rival(), four) != Threat::Five
                          : lastFour && !m_field.areInLine(four, *lastFour))
                continue;
            play(four);
            const Spot block = m_field.find(attacker, Threat::Five);
            play(block);
            const auto score = m_field.count(attacker, Threat::Five) > 0
                                   ? winIn(1)
                                   : winByFours(foursLeft - 1, four);
            takeBack(block);
            takeBack(four);
            if (score || isStopped())
                return score;
        }
        return std::nullopt;
    }

    Field& m_field;
    std::span<Entry> m_table;
    std::int64_t m_nodesLeft;
    Budget& m_budget;
    int m_ply = 0;
};

Judgement Search::choose(Field& field, std::vector<Spot> moves, Limits limits, Budget& budget)
{
    Judgement judgement{moves.front()};
    if (field.threat(field.turn(), moves.front()) == Threat::Five)
        return {moves.front(), winScore - 1};
    if (m_table.empty() || m_tableVariant != field.variant())
        m_table.assign(std::size_t{1} << m_tableBits, {});
    m_tableVariant = field.variant();

    Walk walk(field, m_table, limits.nodes, budget);
    const int deepest = std::min({limits.depth, 2 * field.freeCount(), INT8_MAX / fullMove});
    // A selective search can be wrong about a win, so it takes a few rounds to agree on one.
    for (int depth = 1, decided = 0; depth <= deepest && decided < 3 && !walk.isStopped();
         ++depth) {
        const auto score = walk.rank(moves, depth * fullMove, limits);
        if (!score || (*score == -decisiveScore && judgement.score < -decisiveScore))
            break;
        judgement = {moves.front(), *score, depth};
        decided = *score > decisiveScore ? decided + 1 : 0;
    }
    return judgement;
}

} // namespace baibian::tictactoe
