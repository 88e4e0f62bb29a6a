#include "engine/sliding/solver.h"

namespace baibian::sliding {

SolverAdvice<Direction, SolutionOptimality> Solver::advise(const Board& board, SearchBudget& budget)
{
    const Solution known = reuseLastSolution(board);
    m_last = known.isShortest ? known : solve(board, m_tables, budget, known.line);
    m_lastBoard = board;
    const bool couldBeProved = !m_last.isShortest && OptimalSearch::canHandle(board.size());
    return {Verdict::Solvable, m_last.line, {m_last.isShortest}, !couldBeProved};
}

// Reuses the previous solution, if the board lies on it or is one push away from its start.
Solution Solver::reuseLastSolution(const Board& board) const
{
    if (board.size() != m_lastBoard.size())
        return {};
    Board ahead = m_lastBoard;
    for (auto move = m_last.line.begin(); move != m_last.line.end(); ++move) {
        if (ahead == board)
            return {{move, m_last.line.end()}, m_last.isShortest};
        ahead.slide(*move);
    }

    Board back = board;
    Line line = board.runFrom(m_lastBoard.blank());
    for (const Direction move : line)
        back.slide(move);
    if (back != m_lastBoard)
        return {};
    for (const Direction move : m_last.line)
        append(line, move);
    return {line, false};
}

} // namespace baibian::sliding
