#include "engine/inarow/solver.h"
#include "engine/inarow/rules.h"
#include "engine/inarow/threat_prover.h"

#include <algorithm>

namespace baibian::inarow {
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
            if (const Square square = position.squareOf(cell);
                position.threat(opponent, square) == threat
                && position.isAllowed(opponent, square)) {
                analysis.danger = danger;
                analysis.dangerousCells.push_back(cell);
            }
        }
        if (analysis.danger != Danger::None)
            return;
    }
    Board passed = board;
    passed.setTurn(opponent);
    if (const auto win = WinProver(passed, nodesForThreats, budget).forcingWin()) {
        analysis.danger = Danger::ForcingWin;
        analysis.dangerousCells = {win->cell};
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
    if (board.opening().awaitsChoice())
        return {.line = {Rules::moveOf(Swap2::Choice::TakeWhite)}};
    PositionAnalysis analysis;
    findDanger(board, budget, analysis);
    analysis.cells = valuesOfCells(board, nodesForProofs, budget);
    const bool isSolved =
        std::ranges::count(analysis.cells, std::optional<GameValue>()) == board.markCount();
    if (const auto best = std::ranges::max(analysis.cells); isSolved || best == GameValue::Win)
        analysis.value = best;
    else if (const auto win = WinProver(board, nodesForThreats, budget).forcingWin())
        analysis.value = analysis.cells[win->cell] = GameValue::Win;
    else if (const auto cell = ThreatProver(board, 5 * nodesForThreats, budget).winningMove())
        analysis.value = analysis.cells[*cell] = GameValue::Win;
    else if (WinProver(board, nodesForThreats, budget).value() == GameValue::Loss)
        analysis.value = GameValue::Loss;

    Verdict verdict = Verdict::Unknown;
    if (analysis.value)
        verdict = analysis.value == GameValue::Loss ? Verdict::DeadEnd : Verdict::Solvable;
    const int move = m_finder.bestMove(board, analysis.cells, budget, nodesForAdvice);
    return {
        verdict, {move}, analysis, isSolved || board.variant().cells() > WinnableLines::mostCells};
}

} // namespace baibian::inarow
