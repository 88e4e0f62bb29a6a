#include "engine/tictactoe/solver.h"

#include <algorithm>

namespace baibian::tictactoe {
namespace {

constexpr std::int64_t nodesForLongProofs = 3'000'000;
constexpr std::int64_t nodesForAdvice = 250'000;

void findDanger(const Board& board, SearchBudget& budget, PositionAnalysis& analysis)
{
    const SearchBoard position(board);
    const Mark opponent = otherThan(board.turn());
    for (const auto& [threat, danger] : {std::pair(Threat::Five, Danger::Win),
                                         std::pair(Threat::OpenFour, Danger::DoubleThreat)}) {
        for (int cell = 0; cell < board.variant().cells(); ++cell) {
            if (position.threat(opponent, position.squareOf(cell)) == threat) {
                analysis.danger = danger;
                analysis.dangerousCells.push_back(cell);
            }
        }
        if (analysis.danger != Danger::None)
            return;
    }
    Board passed = board;
    passed.setTurn(opponent);
    if (const auto cell = WinProver(passed, nodesForThreats, budget).forcingWin()) {
        analysis.danger = Danger::ForcingWin;
        analysis.dangerousCells = {*cell};
    }
}

} // namespace

SolverAdvice<int, PositionAnalysis> Solver::advise(const Board& board, SearchBudget& budget)
{
    return adviseWith(nodesForQuickProofs, board, budget);
}

SolverAdvice<int, PositionAnalysis> Solver::adviseAtLength(const Board& board, SearchBudget& budget)
{
    return adviseWith(nodesForLongProofs, board, budget);
}

SolverAdvice<int, PositionAnalysis> Solver::adviseWith(std::int64_t nodesForProofs,
                                                       const Board& board, SearchBudget& budget)
{
    if (!budget.check())
        return {.isFinal = false};
    PositionAnalysis analysis;
    findDanger(board, budget, analysis);
    analysis.cells = valuesOfCells(board, nodesForProofs, budget);
    const bool isSolved =
        std::ranges::count(analysis.cells, std::optional<GameValue>()) == board.markCount();
    if (const auto best = std::ranges::max(analysis.cells); isSolved || best == GameValue::Win)
        analysis.value = best;
    else if (const auto cell = WinProver(board, nodesForThreats, budget).forcingWin())
        analysis.value = analysis.cells[*cell] = GameValue::Win;
    else if (WinProver(board, nodesForThreats, budget).value() == GameValue::Loss)
        analysis.value = GameValue::Loss;

    Verdict verdict = Verdict::Unknown;
    if (analysis.value)
        verdict = analysis.value == GameValue::Loss ? Verdict::DeadEnd : Verdict::Solvable;
    const int move = m_master.chooseBest(board, analysis.cells, budget, nodesForAdvice);
    return {
        verdict, {move}, analysis, isSolved || board.variant().cells() > WinnableLines::mostCells};
}

} // namespace baibian::tictactoe
