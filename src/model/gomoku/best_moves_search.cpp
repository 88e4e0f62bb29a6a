#include "model/gomoku/best_moves_search.h"

#include "files/gomoku/gomoku_text.h"

namespace baibian::gomoku {

void BestMovesSearch::start(const Board& board)
{
    m_board = board;
    m_found.reset();
    const auto job = [this, board](const std::stop_token& stop) {
        constexpr int count = 3;
        constexpr std::int64_t nodesEach = 300'000;
        SearchBudget budget = budgetOf(std::chrono::seconds(5), stop);
        return findBestMoves(board, count, nodesEach, m_finder, budget);
    };
    m_job.start(job, [this](const BestMoves& found) {
        m_found = found;
        emit finished();
    });
}

void BestMovesSearch::clear()
{
    m_job.cancel();
    m_board.reset();
    m_found.reset();
}

void BestMovesSearch::addMarkersTo(Diagram& diagram) const
{
    if (!m_board || !m_found)
        return;
    diagram.addLine(m_found->winningLine, m_board->turn());
    for (char letter = 'A'; const RatedMove& move : m_found->moves) {
        if (m_found->winningLine.empty())
            diagram.points[move.cell] = {.label = QChar(letter++),
                                         .marker = DiagramPoint::Marker::Suggested};
    }
}

QString BestMovesSearch::headline() const
{
    if (!m_board || !m_found)
        return tr("Thinking…");
    if (m_found->winningLine.empty())
        return GomokuText::stateOf(*m_board, m_board->winner());
    return tr("%1 wins with %2.")
        .arg(GomokuText::colorName(m_board->turn()),
             QString::fromStdString(
                 pointName(m_found->winningLine.front(), m_board->variant().width)));
}

QString BestMovesSearch::detail() const
{
    if (!m_board || !m_found || m_found->moves.empty())
        return {};
    if (!m_found->winningLine.empty())
        return tr("The win is proved. The numbers show one way that it goes.");
    QStringList parts;
    for (char letter = 'A'; const RatedMove& move : m_found->moves) {
        // A guess is never shown as a certainty.
        const int percent = std::clamp(qRound(100 * chanceToWin(move.score)), 1, 99);
        parts << QString("%1: %2 (%3%)")
                     .arg(QChar(letter++))
                     .arg(QString::fromStdString(pointName(move.cell, m_board->variant().width)))
                     .arg(percent)
                     .replace(' ', QChar::Nbsp);
    }
    return tr("Guessed chances for %1: %2")
        .arg(GomokuText::colorName(m_board->turn()), parts.join(", "));
}

} // namespace baibian::gomoku
