#include "engine/sliding/solution.h"

#include "engine/sliding/beam_search.h"
#include "engine/sliding/row_by_row.h"

#include <algorithm>
#include <climits>

namespace baibian::sliding {
namespace {

constexpr int firstWidth = 64;
constexpr int widening = 4;

// An anytime search, which always holds a complete solution and keeps improving it. Small boards
// use IDA*, which raises the move limit by two until it succeeds, so its first solution is a
// shortest one. Large boards use beam searches, and any unfinished line is completed row by row.
class AnytimeSearch {
public:
    AnytimeSearch(const Board& board, Line known, SearchBudget& budget)
        : m_board(board), m_budget(budget), m_best(std::move(known))
    {
    }

    // Runs ever wider beam searches. The last one adapts its width to use up the budget.
    Solution byBeams()
    {
        constexpr double shareOfTrials = 0.02;
        constexpr std::int64_t mostTrailLinks = 60'000'000; // These links take 240 MB.
        keep({});
        for (int width = firstWidth; !isAsShortAs(m_board.distance()) && m_budget.check();
             width *= widening) {
            const int widest = static_cast<int>(
                std::min<std::int64_t>(500'000, mostTrailLinks / std::ssize(m_best)));
            const bool isLast =
                !m_lastBeam.scores.empty() && m_budget.fractionSpent() > shareOfTrials;
            runBeam(isLast ? widest : std::min(width, widest), m_budget, isLast);
            if (isLast || width >= widest)
                break;
        }
        return {m_best, isAsShortAs(m_board.distance())};
    }

    // Runs IDA*. With a time limit, it also runs beam searches between iterations, so that a good
    // solution is ready if time runs out.
    Solution byTables(PatternTableCache& tables, int threads)
    {
        constexpr std::uint64_t nodesWorthABeam = 50'000;
        constexpr std::uint64_t nodesWorthLargeTables = 2'000'000;
        // This ratio makes the beam searches cost a few percent of the whole search.
        constexpr std::uint64_t nodesForEachWidth = 500;
        constexpr std::uint64_t widestSideBeam = 20'000;
        const OptimalSearch* search = tables.ready(m_board.size());
        if (search == nullptr) {
            runBeam(8 * firstWidth, m_budget);
            if (!isAsShortAs(m_board.distance()))
                search = tables.await(m_board.size(), TableSize::Small, m_budget);
        }

        int moves = search != nullptr ? search->lowerBound(m_board) : m_board.distance();
        for (std::uint64_t nodes = 0;
             !isAsShortAs(moves) && search != nullptr && m_budget.check();) {
            const auto result = search->solveIn(moves, m_board, m_budget, {threads, nodes});
            if (result.line)
                return {*result.line, true};
            if (m_budget.isSpent())
                break;
            moves += 2;
            nodes = result.nodes;
            if (isAsShortAs(moves))
                break;
            // With a time limit, the large tables are not used, because building them would take
            // too long.
            const bool isAgainstTheClock = m_budget.fractionSpent().has_value();
            if (!isAgainstTheClock && nodes > nodesWorthLargeTables)
                search = tables.await(m_board.size(), TableSize::Large, m_budget);
            else if (isAgainstTheClock && nodes > nodesWorthABeam)
                runBeam(static_cast<int>(std::min(nodes / nodesForEachWidth, widestSideBeam)),
                        m_budget);
        }
        if (SearchBudget moment; m_lastBeam.line.empty() && !isAsShortAs(moves))
            runBeam(firstWidth, moment);
        return {m_best, isAsShortAs(moves)};
    }

private:
    bool isAsShortAs(int lowerBound) const
    {
        return !m_best.empty() && std::ssize(m_best) == lowerBound;
    }

    void runBeam(int width, SearchBudget& budget, bool isPaced = false)
    {
        const int maxLength = m_best.empty() ? INT_MAX : static_cast<int>(m_best.size());
        m_lastBeam =
            beamSearch(m_board, {width, maxLength, isPaced ? &m_lastBeam : nullptr}, budget);
        keep(m_lastBeam.line);
    }

    // Completes the line row by row, and keeps it if it is the shortest so far.
    void keep(Line line)
    {
        Board board = m_board;
        for (const Direction direction : line)
            board.slide(direction);
        for (const Direction direction : solveRowByRow(board))
            append(line, direction);
        if (m_best.empty() || line.size() < m_best.size())
            m_best = std::move(line);
    }

    const Board& m_board;
    SearchBudget& m_budget;
    Line m_best;
    BeamResult m_lastBeam;
};

} // namespace

Solution solve(const Board& board, PatternTableCache& tables, SearchBudget& budget,
               const Line& known, int threads)
{
    if (board.isSolved())
        return {{}, true};
    AnytimeSearch search(board, known, budget);
    return OptimalSearch::canHandle(board.size()) ? search.byTables(tables, threads)
                                                  : search.byBeams();
}

} // namespace baibian::sliding
