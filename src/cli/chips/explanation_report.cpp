#include "cli/chips/explanation_report.h"

#include "files/chips/generated_levels.h"
#include "paint/chips/chip_names.h"
#include "paint/chips/reason_text.h"

#include <QJsonArray>

namespace baibian::cli {

ExplanationReport::ExplanationReport(const chips::Puzzle& puzzle, SearchBudget& budget)
    : m_explanation(explain(puzzle, budget)), m_isTangram(puzzle.isTangram())
{
    for (const chips::ForcedStep& step : m_explanation.steps) {
        m_sentences.append(chips::ReasonText::of(
            step, chips::ChipNames::of(puzzle, step.place.chip), chips::nameOf(step.cell)));
    }
}

void ExplanationReport::addTo(QJsonObject& report) const
{
    QJsonArray steps;
    for (const chips::ForcedStep& step : m_explanation.steps) {
        QJsonArray cells;
        for (const chips::Cell cell : step.place.cells)
            cells.append(QJsonArray{cell.row, cell.column});
        steps.append(QJsonObject{
            {"reason",
             step.reason == chips::ForcedStep::Reason::OnlyWayToCoverCell ? "cell" : "chip"},
            {"cells", cells},
            {"text", m_sentences[steps.size()]},
            {"effort", step.effort()}});
    }
    report.insert("steps", steps);
    report.insert("complete", m_explanation.isComplete);
}

QString ExplanationReport::toText() const
{
    QString text;
    for (int index = 0; index < m_sentences.size(); ++index) {
        QStringList cells;
        for (const chips::Cell cell : m_explanation.steps[index].place.cells)
            cells.append(chips::nameOf(cell));
        text += QString("  %1. %2: %3\n")
                    .arg(QString::number(index + 1), cells.join(' '), m_sentences[index]);
    }
    if (m_explanation.isComplete)
        return text + "  " + tr("These steps fill the board, with no guess.") + '\n';
    return text + "  "
           + (m_isTangram ? tr("Only a level on a grid has forced steps.")
                          : tr("From here on, no step is forced."))
           + '\n';
}

} // namespace baibian::cli
