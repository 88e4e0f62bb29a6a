#include "cli/chips/export_commands.h"

#include "cli/batch.h"
#include "cli/chips/chosen_levels.h"
#include "engine/chips/solutions.h"
#include "files/chips/flaw_text.h"
#include "files/chips/map_format.h"
#include "files/core/output.h"
#include "files/core/worker.h"
#include "paint/chips/worksheet.h"

#include <QBuffer>
#include <QDeadlineTimer>
#include <QFileInfo>

namespace baibian::cli {
namespace {

struct ExportCommands {
    Q_DECLARE_TR_FUNCTIONS(ExportCommands)
};

struct Checked {
    int number = 0;
    std::optional<chips::Seats> solution;
    QString fault; ///< Empty unless it is invalid, or proved unsolvable.
};

void complainOf(const ChosenLevels& chosen, int number, const QString& cause,
                const Arguments& arguments, Console& console)
{
    const chips::Level& level = chosen.level(number);
    console.complain(arguments.operand(),
                     {chips::FlawText::inLevel(number, level.name, cause), level.line});
}

// Says what is wrong with any of them.
std::vector<Checked> checkEach(const ChosenLevels& chosen, const Arguments& arguments,
                               Console& console)
{
    const int timeLimit = arguments.count("time").value_or(10'000);
    const auto check = [&](int number) {
        const auto& puzzle = chosen.level(number).puzzle;
        if (!puzzle)
            return Checked{number, {}, puzzle.error()};
        Budget budget = budgetOf(std::chrono::milliseconds(timeLimit));
        const auto solution = findSolution(*puzzle, budget);
        return Checked{number, solution,
                       solution || budget.isSpent() ? QString()
                                                    : chips::FlawText::noSolution(*puzzle)};
    };
    std::vector<Checked> all;
    const auto take = [&](const Checked& checked) {
        if (!checked.fault.isEmpty())
            complainOf(chosen, checked.number, checked.fault, arguments, console);
        all.push_back(checked);
    };
    forEachInParallel(chosen.numbers, check, take, console);
    return all;
}

bool areAllGood(const std::vector<Checked>& levels)
{
    return std::ranges::all_of(levels, &QString::isEmpty, &Checked::fault);
}

QPageSize paperOf(const Arguments& arguments)
{
    if (!arguments.has("paper"))
        return {chips::localPaper()};
    const QString name = arguments.text("paper").toLower();
    if (name != "a4" && name != "letter")
        throw UsageError{ExportCommands::tr("--paper needs a4 or letter, not “%1”.").arg(name)};
    return {name == "a4" ? QPageSize::A4 : QPageSize::Letter};
}

} // namespace

ExitStatus convertLevels(const Arguments& arguments, Console& console)
{
    const QString format = arguments.text("to").toLower();
    if (format != "pack" && format != "map")
        throw UsageError{ExportCommands::tr("--to needs pack or map.")};
    const auto chosen = ChosenLevels::read(arguments, console);
    if (!chosen)
        return ExitStatus::Unusable;

    // An unsolvable level is reported but kept, so that its author can mend it.
    bool isFlawless = areAllGood(checkEach(*chosen, arguments, console));
    chips::Pack pack{chosen->pack.name, {}};
    for (const int number : chosen->numbers) {
        const chips::Level& level = chosen->level(number);
        if (!level.puzzle)
            continue;
        if (format == "pack") {
            pack.levels.push_back(level);
        } else if (const auto cause = whyNotInMap(*level.puzzle)) {
            complainOf(*chosen, number, *cause, arguments, console);
            isFlawless = false;
        } else {
            console.print(mapLineOf(*level.puzzle, level.name));
        }
    }
    if (!pack.levels.empty())
        printPack(pack, arguments, console);
    return isFlawless ? ExitStatus::Success : ExitStatus::BadItem;
}

ExitStatus writeWorksheet(const Arguments& arguments, Console& console)
{
    const QString path = arguments.text("output");
    if (path.isEmpty())
        throw UsageError{ExportCommands::tr("--output needs the name of the PDF to write.")};
    if (QFileInfo(path).exists() && QFileInfo(path) == QFileInfo(arguments.operand()))
        throw UsageError{ExportCommands::tr("--output would replace the file of levels.")};
    const QPageSize paper = paperOf(arguments);
    const auto chosen = ChosenLevels::read(arguments, console);
    if (!chosen)
        return ExitStatus::Unusable;

    const std::vector<Checked> checked = checkEach(*chosen, arguments, console);
    std::vector<chips::SheetLevel> levels;
    for (const Checked& each : checked) {
        const chips::Level& level = chosen->level(each.number);
        if (each.fault.isEmpty())
            levels.push_back({each.number, level.name.text(), *level.puzzle, each.solution});
        if (each.fault.isEmpty() && !each.solution)
            complainOf(*chosen, each.number, chips::FlawText::noAnswerInTime(), arguments, console);
    }
    if (levels.empty())
        return ExitStatus::BadItem;

    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    Budget budget([&, cards = 0]() mutable {
        console.showProgress(QString("%1/%2").arg(++cards).arg(2 * levels.size()));
        return false;
    });
    const QString title = chosen->pack.name.isEmpty()
                              ? QFileInfo(arguments.operand()).completeBaseName()
                              : chosen->pack.name.text();
    if (!printWorksheet(pdf, paper, title, levels, budget))
        throw UsageError{ExportCommands::tr("the PDF could not be made.")};
    if (const auto cause = replaceFile(path, pdf.data()))
        throw UsageError{ExportCommands::tr("“%1” can’t be written: %2").arg(path, *cause)};
    return areAllGood(checked) ? ExitStatus::Success : ExitStatus::BadItem;
}

} // namespace baibian::cli
