#include "cli/chips/export_commands.h"

#include "cli/batch.h"
#include "cli/chips/chosen_levels.h"
#include "engine/chips/solutions.h"
#include "files/chips/level_error_text.h"
#include "files/chips/map_format.h"
#include "files/core/output.h"
#include "files/core/worker_thread.h"
#include "paint/chips/worksheet/worksheet.h"

#include <QFileInfo>

namespace baibian::cli {
namespace {

struct ExportCommands {
    Q_DECLARE_TR_FUNCTIONS(ExportCommands)
};

struct CheckedLevel {
    int number = 0;
    std::optional<chips::PlacedChips> solution;
    QString fault; ///< It is empty unless the level is invalid or proved unsolvable.
};

void printLevelError(const ChosenLevels& chosen, int number, const QString& cause,
                     const CommandArguments& arguments, Console& console)
{
    const chips::Level& level = chosen.level(number);
    console.printError(arguments.operand(),
                       {chips::LevelErrorText::inLevel(number, level.name, cause), level.line});
}

// Checks that each chosen level is solvable, and prints an error for each that is not.
std::vector<CheckedLevel> checkEach(const ChosenLevels& chosen, const CommandArguments& arguments,
                                    Console& console)
{
    const int timeLimit = arguments.count("time").value_or(10'000);
    const auto check = [&](int number) {
        const auto& puzzle = chosen.level(number).puzzle;
        if (!puzzle)
            return CheckedLevel{number, {}, puzzle.error()};
        SearchBudget budget = budgetOf(std::chrono::milliseconds(timeLimit));
        const auto solution = findSolution(*puzzle, budget);
        return CheckedLevel{
            number, solution,
            solution || budget.isSpent() ? QString() : chips::LevelErrorText::noSolution(*puzzle)};
    };
    std::vector<CheckedLevel> all;
    const auto take = [&](const CheckedLevel& checked) {
        if (!checked.fault.isEmpty())
            printLevelError(chosen, checked.number, checked.fault, arguments, console);
        all.push_back(checked);
    };
    forEachInParallel(chosen.numbers, check, take, console);
    return all;
}

bool areAllGood(const std::vector<CheckedLevel>& levels)
{
    return std::ranges::all_of(levels, &QString::isEmpty, &CheckedLevel::fault);
}

QPageSize paperOf(const CommandArguments& arguments)
{
    if (!arguments.has("paper"))
        return {chips::localPaper()};
    const QString name = arguments.text("paper").toLower();
    if (name != "a4" && name != "letter")
        throw UsageError{ExportCommands::tr("--paper needs a4 or letter, not “%1”.").arg(name)};
    return {name == "a4" ? QPageSize::A4 : QPageSize::Letter};
}

chips::WorksheetOptions worksheetOptionsOf(const CommandArguments& arguments)
{
    const QStringList answerNames{"end", "none", "only"};
    const QString answers = arguments.has("answers") ? arguments.text("answers").toLower() : "end";
    if (!answerNames.contains(answers))
        throw UsageError{
            ExportCommands::tr("--answers needs end, none or only, not “%1”.").arg(answers)};
    const int perPage = arguments.count("per-page").value_or(0);
    if (!chips::WorksheetOptions::isValidPerPage(perPage))
        throw UsageError{ExportCommands::tr("--per-page needs 1, 2, 4 or 6, not %1.").arg(perPage)};
    return {.title = arguments.text("title"),
            .paper = paperOf(arguments),
            .perPage = perPage,
            .answers = static_cast<chips::WorksheetOptions::Answers>(answerNames.indexOf(answers)),
            .isColored = arguments.has("colour"),
            .hasTaskCards = perPage > 1};
}

} // namespace

ExitStatus convertLevels(const CommandArguments& arguments, Console& console)
{
    const QString format = arguments.text("to").toLower();
    if (format != "pack" && format != "map")
        throw UsageError{ExportCommands::tr("--to needs pack or map.")};
    const auto chosen = ChosenLevels::read(arguments, console);
    if (!chosen)
        return ExitStatus::Unusable;

    // An unsolvable level is reported but still converted, so that its author can fix it.
    bool isFlawless = areAllGood(checkEach(*chosen, arguments, console));
    chips::Pack pack{chosen->pack.name, {}, chosen->pack.author};
    for (const int number : chosen->numbers) {
        const chips::Level& level = chosen->level(number);
        if (!level.puzzle)
            continue;
        if (format == "pack") {
            pack.levels.push_back(level);
        } else if (const auto cause = whyNotInMap(*level.puzzle)) {
            printLevelError(*chosen, number, *cause, arguments, console);
            isFlawless = false;
        } else {
            console.print(mapLineOf(*level.puzzle, level.name));
        }
    }
    if (!pack.levels.empty())
        printPack(pack, arguments, console);
    return isFlawless ? ExitStatus::Success : ExitStatus::BadItem;
}

ExitStatus writeWorksheet(const CommandArguments& arguments, Console& console)
{
    const QString path = arguments.text("output");
    if (path.isEmpty())
        throw UsageError{ExportCommands::tr("--output needs the name of the PDF to write.")};
    if (QFileInfo(path).exists() && QFileInfo(path) == QFileInfo(arguments.operand()))
        throw UsageError{ExportCommands::tr("--output would replace the file of levels.")};
    chips::WorksheetOptions options = worksheetOptionsOf(arguments);
    const auto chosen = ChosenLevels::read(arguments, console);
    if (!chosen)
        return ExitStatus::Unusable;

    const std::vector<CheckedLevel> checked = checkEach(*chosen, arguments, console);
    std::vector<chips::WorksheetLevel> levels;
    for (const CheckedLevel& each : checked) {
        const chips::Level& level = chosen->level(each.number);
        if (each.fault.isEmpty())
            levels.push_back(chips::WorksheetLevel::of(each.number, level, each.solution));
        if (each.fault.isEmpty() && !each.solution)
            printLevelError(*chosen, each.number, chips::LevelErrorText::noAnswerInTime(),
                            arguments, console);
    }
    if (levels.empty())
        return ExitStatus::BadItem;

    if (!arguments.has("title"))
        options.title = chosen->pack.name.isEmpty()
                            ? QFileInfo(arguments.operand()).completeBaseName()
                            : chosen->pack.name.text();
    const chips::Worksheet worksheet(std::make_shared<const chips::WorksheetSheets>(1, levels),
                                     options);
    SearchBudget budget([&, pages = 0]() mutable {
        console.showProgress(QString("%1/%2").arg(++pages).arg(worksheet.pageCount()));
        return false;
    });
    const QByteArray pdf = worksheet.toPdf(budget);
    if (pdf.isEmpty())
        throw UsageError{ExportCommands::tr("the PDF could not be made.")};
    if (const auto cause = replaceFile(path, pdf))
        throw UsageError{ExportCommands::tr("“%1” can’t be written: %2").arg(path, *cause)};
    return areAllGood(checked) ? ExitStatus::Success : ExitStatus::BadItem;
}

} // namespace baibian::cli
