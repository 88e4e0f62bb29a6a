#include "engine/tictactoe/solver.h"

#include <algorithm>

namespace baibian::tictactoe {
namespace {

constexpr std::int64_t nodesForLongProofs = 3'000'000;
constexpr std::int64_t nodesForAdvice = 250'000;

void findDanger(const Board& board, Budget& budget, Insight& insight)
{
    const Field field(board);
    const Mark rival = otherThan(board.turn());
    for (const auto& [threat, danger] : {std::pair(Threat::Five, Danger::Win),
                                         std::pair(Threat::OpenFour, Danger::DoubleThreat)}) {
        for (int cell = 0; cell < board.variant().cells(); ++cell) {
            if (field.threat(rival, field.spotOf(cell)) == threat) {
                insight.danger = danger;
                insight.dangerousCells.push_back(cell);
            }
        }
        if (insight.danger != Danger::None)
            return;
    }
    Board passed = board;
    passed.setTurn(rival);
    if (const auto cell = Prover(passed, nodesForThreats, budget).forcingWin()) {
        insight.danger = Danger::ForcingWin;
        insight.dangerousCells = {*cell};
    }
}

} // namespace

Advice<int, Insight> Solver::advise(const Board& board, Budget& budget)
{
    return adviseWith(nodesForQuickProofs, board, budget);
}

Advice<int, Insight> Solver::adviseAtLength(const Board& board, Budget& budget)
{
    return adviseWith(nodesForLongProofs, board, budget);
}

Advice<int, Insight> Solver::adviseWith(std::int64_t nodesForProofs, const Board& board,
                                        Budget& budget)
{
    if (!budget.check())
        return {.isFinal = false};
    Insight insight;
    findDanger(board, budget, insight);
    insight.cells = valuesOfCells(board, nodesForProofs, budget);
    const bool isSolved =
        std::ranges::count(insight.cells, std::optional<Value>()) == board.markCount();
    if (const auto best = std::ranges::max(insight.cells); isSolved || best == Value::Win)
        insight.value = best;
    else if (const auto cell = Prover(board, nodesForThreats, budget).forcingWin())
        insight.value = insight.cells[*cell] = Value::Win;
    else if (Prover(board, nodesForThreats, budget).value() == Value::Loss)
        insight.value = Value::Loss;

    Verdict verdict = Verdict::Unknown;
    if (insight.value)
        verdict = insight.value == Value::Loss ? Verdict::DeadEnd : Verdict::Solvable;
    const int move = m_master.chooseBest(board, insight.cells, budget, nodesForAdvice);
    return {verdict, {move}, insight, isSolved || board.variant().cells() > OpenRows::mostCells};
}

} // namespace baibian::tictactoe
