#include "cli/sliding/board_report.h"

#include "files/core/worker_thread.h"

#include <QElapsedTimer>

namespace baibian::cli {

BoardReport::BoardReport(const sliding::ParsedBoard& listed, int number, sliding::Goal goal,
                         const Effort& effort, sliding::PatternTableCache& tables)
    : m_number(number), m_line(listed.line)
{
    if (!listed.board) {
        m_message = listed.board.error();
        return;
    }
    const sliding::Board board = towardsUsualGoal(m_board.emplace(*listed.board), goal);
    if (!board.isSolvable()) {
        m_message = sliding::BoardParser::whyUnsolvable(*listed.board, goal);
        return;
    }

    // The tables are built before the stopwatch starts, because all boards share them.
    constexpr int largeBoardMs = 1000;
    const bool isSmall = sliding::OptimalSearch::canHandle(board.size());
    if (SearchBudget unlimited; isSmall)
        tables.await(board.size(), effort.tableSize, unlimited);

    QElapsedTimer stopwatch;
    stopwatch.start();
    SearchBudget budget =
        isSmall && !effort.timeLimitMs
            ? SearchBudget()
            : budgetOf(std::chrono::milliseconds(effort.timeLimitMs.value_or(largeBoardMs)));
    m_solution = sliding::solve(board, tables, budget, {}, effort.threads);
    m_solution.line = lineTowards(goal, m_solution.line);
    m_milliseconds = static_cast<double>(stopwatch.nsecsElapsed()) / 1e6;
}

std::optional<InputError> BoardReport::problem() const
{
    return isBad() ? std::optional(InputError{m_message, m_line}) : std::nullopt;
}

QJsonObject BoardReport::toJson() const
{
    QJsonObject object{{"board", m_number},
                       {"line", m_line},
                       {"status", "ok"},
                       {"moves", QString::fromStdString(sliding::lineText(m_solution.line))},
                       {"length", static_cast<int>(m_solution.line.size())},
                       {"optimal", m_solution.isShortest},
                       {"ms", m_milliseconds}};
    if (isBad()) {
        object["status"] = m_board ? "unsolvable" : "invalid";
        object["message"] = m_message;
        object["moves"] = QJsonValue();
        object["length"] = QJsonValue();
    }
    return object;
}

QString BoardReport::toText() const
{
    if (!m_board)
        return tr("Board %1: invalid").arg(m_number) + '\n';

    const int length = static_cast<int>(m_solution.line.size());
    QString text = tr("Board %1: unsolvable");
    if (!isBad()) {
        text = m_solution.isShortest ? tr("Board %1: %n move(s), the shortest", nullptr, length)
                                     : tr("Board %1: %n move(s), the best found", nullptr, length);
    }
    text = text.arg(m_number);
    for (int cell = 0; cell < m_board->size().cells(); ++cell) {
        const sliding::Tile tile = m_board->tiles()[cell];
        text += m_board->size().columnOf(cell) == 0 ? "\n " : "";
        text += (tile == sliding::blankTile ? "." : QString::number(tile)).rightJustified(3);
    }
    return text
           + (length > 0 ? "\n  " + QString::fromStdString(sliding::lineText(m_solution.line)) : "")
           + '\n';
}

} // namespace baibian::cli
