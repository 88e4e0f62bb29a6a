#include "paint/chips/pack_export.h"

#include "files/chips/level_error_text.h"
#include "files/chips/map_format.h"
#include "files/chips/pack_format.h"
#include "files/chips/timed_search.h"
#include "files/core/output.h"
#include "paint/chips/worksheet.h"

#include <QBuffer>
#include <QFileInfo>

namespace baibian::chips {

PackExport::Report PackExport::writeTo(const QString& path, const std::stop_token& stop) const
{
    const QString name = QFileInfo(path).fileName();
    QStringList details;
    QByteArray bytes;
    if (kind == Kind::Worksheet)
        bytes = worksheet(details, stop);
    else
        bytes = kind == Kind::Map ? mapText(details) : packText(pack);

    if (bytes.isEmpty() || stop.stop_requested())
        return {false, tr("“%1” could not be made.").arg(name), details};
    if (const auto cause = replaceFile(path, bytes))
        return {false, tr("“%1” can’t be written: %2").arg(name, *cause), {}};
    return {details.isEmpty(),
            (details.isEmpty() ? tr("Saved “%1”.") : tr("Saved “%1”, but not everything is in it:"))
                .arg(name),
            details};
}

QByteArray PackExport::mapText(QStringList& details) const
{
    QString text;
    int number = firstNumber;
    for (const Level& level : pack.levels) {
        if (const auto cause = whyNotInMap(*level.puzzle))
            details.append(LevelErrorText::inLevel(number, level.name, *cause));
        else
            text += mapLineOf(*level.puzzle, level.name) + '\n';
        ++number;
    }
    return text.toUtf8();
}

QByteArray PackExport::worksheet(QStringList& details, const std::stop_token& stop) const
{
    // Progress counts three steps for each level: solving it, drawing the puzzle and drawing the
    // answer.
    const auto advance = [&, done = 0.0]() mutable {
        *progress = ++done / (3.0 * static_cast<double>(pack.levels.size()));
        return stop.stop_requested();
    };
    SearchBudget budget(advance);
    std::vector<WorksheetLevel> levels;
    for (const Level& level : pack.levels) {
        if (!budget.check())
            return {};
        const int number = firstNumber + static_cast<int>(levels.size());
        levels.push_back(
            {number, level.name.text(), *level.puzzle, solutionOf(*level.puzzle, stop)});
        if (!levels.back().solution)
            details.append(
                LevelErrorText::inLevel(number, level.name, LevelErrorText::noAnswerInTime()));
    }
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    return printWorksheet(pdf, QPageSize(paper), pack.name.text(), levels, budget) ? pdf.data()
                                                                                   : QByteArray();
}

} // namespace baibian::chips
