#include "cli/chips/level_report.h"

#include "cli/console.h"
#include "files/chips/flaw_text.h"

#include <QJsonArray>

#include <array>

namespace baibian::cli {
namespace {

QStringList drawSolution(const chips::Puzzle& puzzle, const chips::Tiling& solution)
{
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmn";
    static_assert(letters.size() == chips::maxChips);

    std::vector<std::string> marks = puzzle.board().rows();
    const chips::Tiling placements = inChipOrder(puzzle, solution);
    for (std::size_t chip = 0; chip < placements.size(); ++chip) {
        for (const chips::Cell offset : placements[chip].shape->cells()) {
            const chips::Cell cell = placements[chip].corner + offset;
            marks[cell.row][cell.column] = letters[chip];
        }
    }
    QStringList rows;
    for (const std::string& row : marks)
        rows.append(QString::fromStdString(row));
    return rows;
}

} // namespace

LevelReport::LevelReport(const chips::Level& level, int number, Question question,
                         chips::Counting counting, QDeadlineTimer deadline)
    : m_number(number), m_line(level.line), m_name(level.name), m_question(question)
{
    if (!level.puzzle) {
        m_status = Status::Invalid;
        m_message = level.puzzle.error();
        return;
    }

    Budget budget([deadline] { return deadline.hasExpired(); });
    if (question == Question::Count) {
        m_solutions = static_cast<qint64>(countSolutions(*level.puzzle, counting, budget));
    } else if (const auto solution = findSolution(*level.puzzle, budget)) {
        m_solutions = 1;
        if (question == Question::Solve)
            m_rows = drawSolution(*level.puzzle, *solution);
    }

    if (budget.isSpent()) {
        m_status = Status::Unknown;
        m_message = m_solutions == 0 ? tr("time ran out before a solution was found")
                                     : tr("time ran out; solutions so far: %1").arg(m_solutions);
    } else if (m_solutions == 0) {
        m_status = Status::Unsolvable;
        m_message = chips::FlawText::noSolution();
    }
}

std::optional<Problem> LevelReport::problem() const
{
    if (m_status == Status::Ok)
        return std::nullopt;
    return Problem{m_message, m_line};
}

QJsonObject LevelReport::toJson() const
{
    constexpr std::array statusNames{"ok", "unsolvable", "invalid", "unknown"};
    QJsonObject object{{"level", m_number},
                       {"line", m_line},
                       {"name", m_name.text(QLocale::English)},
                       {"status", statusNames.at(static_cast<std::size_t>(m_status))}};
    if (m_status != Status::Ok)
        object.insert("message", m_message);
    if (m_question == Question::Count)
        object.insert("solutions", m_status == Status::Unknown ? QJsonValue() : m_solutions);
    if (m_question == Question::Solve)
        object.insert("rows", m_rows.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(m_rows));
    return object;
}

QString LevelReport::toText() const
{
    const std::array statusWords{tr("ok"), tr("unsolvable"), tr("invalid"), tr("unknown")};
    QString outcome = statusWords.at(static_cast<std::size_t>(m_status));
    if (m_status == Status::Ok && m_question == Question::Count)
        outcome = m_solutions == 1 ? tr("1 solution") : tr("%1 solutions").arg(m_solutions);

    const QString number = QString::number(m_number);
    QString text = m_name.isEmpty()
                       ? tr("Level %1: %2").arg(number, outcome)
                       : tr("Level %1, %2: %3").arg(number, printable(m_name.text()), outcome);
    for (const QString& row : m_rows)
        text += "\n " + row.split(QString()).join(' ').chopped(1);
    return m_rows.isEmpty() ? text : text + '\n';
}

} // namespace baibian::cli
