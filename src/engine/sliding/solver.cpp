#include "engine/sliding/solver.h"

#include <span>

namespace baibian::sliding {
namespace {

std::string keyOfBoard(const Board& board)
{
    return static_cast<char>(board.size().width)
           + std::string(board.tiles().begin(), board.tiles().end());
}

} // namespace

SolverAdvice<Direction, SolutionOptimality> Solver::advise(const Board& board, SearchBudget& budget)
{
    const bool canBeProved = OptimalSearch::canHandle(board.size());
    const KnownLine* known = knownLineOf(board);
    const bool wasSearched = known != nullptr && known->wasSearched;

    Solution solution = recall(board);
    if (!solution.isShortest && (canBeProved || !wasSearched))
        solution = solve(board, m_tables, budget, solution.line);
    remember(board, solution, wasSearched || !budget.isSpent());
    return {Verdict::Solvable,
            solution.line,
            {solution.isShortest},
            solution.isShortest || !canBeProved};
}

const Solver::KnownLine* Solver::knownLineOf(const Board& board) const
{
    const auto found = m_known.find(keyOfBoard(board));
    return found != m_known.end() ? &found->second : nullptr;
}

// Returns the board's own solution, or else the best one that is a single push away.
Solution Solver::recall(const Board& board) const
{
    if (const KnownLine* known = knownLineOf(board)) {
        const Line& line = known->whole->line;
        return {{line.begin() + known->start, line.end()}, known->whole->isShortest};
    }
    Line best;
    for (const Direction direction : directions) {
        Line push;
        for (Board pushed = board; pushed.slide(direction);) {
            push.push_back(direction);
            const KnownLine* known = knownLineOf(pushed);
            if (known == nullptr)
                continue;
            Line line = push;
            for (const Direction move : std::span(known->whole->line).subspan(known->start))
                append(line, move);
            if (best.empty() || line.size() < best.size())
                best = line;
        }
    }
    return {best, false};
}

void Solver::remember(Board board, const Solution& solution, bool wasSearched)
{
    constexpr std::size_t mostBoards = 30'000;
    if (m_known.size() > mostBoards)
        m_known.clear();
    const auto whole = std::make_shared<const Solution>(solution);
    for (std::ptrdiff_t start = 0; start < std::ssize(solution.line); ++start) {
        KnownLine& known = m_known[keyOfBoard(board)];
        if (start == 0 || !known.whole || solution.isShortest
            || std::ssize(solution.line) - start < std::ssize(known.whole->line) - known.start)
            known = {whole, start, start == 0 ? wasSearched : known.wasSearched};
        board.slide(solution.line[start]);
    }
}

} // namespace baibian::sliding
