#include "cli/chips/level_report.h"

#include "cli/console.h"
#include "engine/chips/grid_placement.h"
#include "files/chips/level_error_text.h"
#include "files/chips/pack_format.h"

#include <QJsonArray>

#include <array>

namespace baibian::cli {
namespace {

QStringList drawSolution(const chips::Puzzle& puzzle, const chips::PlacedChips& solution)
{
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmn";
    static_assert(letters.size() == chips::maxChips);

    std::vector<std::string> marks = rowsWithGivenChips(puzzle.board(), puzzle.givenChips());
    for (const chips::PlacedChip& placedChip : solution) {
        for (const chips::Cell cell : cellsUnder(puzzle.chip(placedChip.chip), placedChip.pose))
            marks[cell.row][cell.column] = letters[puzzle.chip(placedChip.chip).indexInFullSet];
    }
    QStringList rows;
    for (const std::string& row : marks)
        rows.append(QString::fromStdString(row));
    return rows;
}

std::vector<chips::Polygon> cornersOf(const chips::Puzzle& puzzle,
                                      const chips::PlacedChips& solution)
{
    std::vector<chips::Polygon> polygons;
    for (const chips::PlacedChip& placedChip : solution)
        polygons.push_back(placedChip.pose.map(puzzle.chip(placedChip.chip).outline.front()));
    return polygons;
}

// Draws a solved tangram as text, with two columns for each row so that it keeps its proportions in
// a terminal.
QString drawTangram(const std::vector<chips::Polygon>& polygons)
{
    constexpr double step = 0.125;
    const chips::Box bounds = chips::boundsOf(polygons);
    QString text;
    for (int row = 0; row < std::lround(bounds.height() / (2 * step)); ++row) {
        QString line(std::lround(bounds.width() / step), u' ');
        for (std::size_t chip = 0; chip < polygons.size(); ++chip) {
            const chips::Region region({polygons[chip]});
            for (int column = 0; column < line.size(); ++column) {
                if (region.coverAt(
                        {bounds.left + (column + 0.5) * step, bounds.top + (2 * row + 1) * step})
                    != 0)
                    line[column] = QChar(static_cast<int>('A' + chip));
            }
        }
        text += "\n  " + line;
    }
    return text;
}

} // namespace

LevelReport::LevelReport(const chips::Level& level, int number, LevelQuery query,
                         chips::Counting counting, QDeadlineTimer deadline)
    : m_number(number), m_line(level.line), m_name(level.name), m_query(query)
{
    if (!level.puzzle) {
        m_status = Status::Invalid;
        m_message = level.puzzle.error();
        return;
    }

    m_isTangram = level.puzzle->isTangram();
    SearchBudget budget([deadline] { return deadline.hasExpired(); });
    if (query == LevelQuery::Count) {
        m_solutions = static_cast<qint64>(countSolutions(*level.puzzle, counting, budget));
    } else if (const auto solution = findSolution(*level.puzzle, budget)) {
        m_solutions = 1;
        if (query == LevelQuery::Solve && m_isTangram)
            m_polygons = cornersOf(*level.puzzle, *solution);
        else if (query == LevelQuery::Solve)
            m_rows = drawSolution(*level.puzzle, *solution);
        else if (query == LevelQuery::Explain)
            m_explanation = ExplanationReport(*level.puzzle, budget);
    }

    if (budget.isSpent()) {
        m_status = Status::Unknown;
        m_message = m_solutions == 0 ? tr("time ran out before a solution was found")
                                     : tr("time ran out; solutions so far: %1").arg(m_solutions);
        if (query == LevelQuery::Explain && m_solutions > 0)
            m_message = tr("time ran out before all steps were found");
    } else if (std::cmp_equal(m_solutions, chips::mostSolutions)) {
        m_status = Status::Unknown;
        m_message =
            tr("it has at least %L1 solutions, which is the limit for counting").arg(m_solutions);
    } else if (m_solutions == 0) {
        m_status = Status::Unsolvable;
        m_message = chips::LevelErrorText::noSolution(*level.puzzle);
    }
}

std::optional<InputError> LevelReport::problem() const
{
    if (m_status == Status::Ok)
        return std::nullopt;
    return InputError{chips::LevelErrorText::inLevel(m_number, m_name, m_message), m_line};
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
    if (m_query == LevelQuery::Count)
        object.insert("solutions", m_status == Status::Unknown ? QJsonValue() : m_solutions);
    if (m_query == LevelQuery::Solve)
        object.insert("rows", m_rows.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(m_rows));
    if (m_query == LevelQuery::Solve && m_isTangram)
        object.insert("chips",
                      m_polygons.empty() ? QJsonValue() : chips::polygonsToJson(m_polygons));
    if (m_query == LevelQuery::Explain)
        m_explanation.addTo(object);
    return object;
}

QString LevelReport::toText() const
{
    const std::array statusWords{tr("ok"), tr("unsolvable"), tr("invalid"), tr("unknown")};
    QString outcome = statusWords.at(static_cast<std::size_t>(m_status));
    if (m_status == Status::Ok && m_query == LevelQuery::Count)
        outcome = m_solutions == 1 ? tr("1 solution") : tr("%1 solutions").arg(m_solutions);

    const QString number = QString::number(m_number);
    QString text = m_name.isEmpty()
                       ? tr("Level %1: %2").arg(number, outcome)
                       : tr("Level %1, %2: %3").arg(number, printable(m_name.text()), outcome);
    if (m_query == LevelQuery::Explain && m_status == Status::Ok)
        return text + '\n' + m_explanation.toText();
    if (!m_polygons.empty())
        return text + drawTangram(m_polygons) + '\n';
    for (const QString& row : m_rows)
        text += "\n " + row.split(QString()).join(' ').chopped(1);
    return m_rows.isEmpty() ? text : text + '\n';
}

} // namespace baibian::cli
