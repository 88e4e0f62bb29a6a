#include "cli/chips/commands.h"

#include "cli/batch.h"
#include "cli/chips/chosen_levels.h"
#include "cli/chips/export_commands.h"
#include "cli/chips/level_report.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/generated_levels.h"

#include <set>

namespace baibian::cli {
namespace {

struct ChipsCommands {
    Q_DECLARE_TR_FUNCTIONS(ChipsCommands)
};

ExitStatus answer(LevelQuery query, const CommandArguments& arguments, Console& console)
{
    const auto timeLimit = arguments.count("time");
    const auto counting = query == LevelQuery::Count && arguments.has("distinct")
                              ? chips::Counting::Distinct
                              : chips::Counting::All;
    const auto chosen = ChosenLevels::read(arguments, console);
    if (!chosen)
        return ExitStatus::Unusable;

    const auto report = [&](int number) {
        const QDeadlineTimer deadline =
            timeLimit ? QDeadlineTimer(*timeLimit, Qt::PreciseTimer) : QDeadlineTimer::Forever;
        return LevelReport(chosen->level(number), number, query, counting, deadline);
    };
    return reportOnEach(chosen->numbers, report, arguments, console);
}

Command levelCommand(const QString& name, const decltype(Command::run)& run, const QString& summary)
{
    QStringList bundled;
    for (const chips::BundledPack& pack : chips::BundledPack::all())
        bundled.append(pack.id);
    return {
        .game = "chips",
        .name = name,
        .summary = summary,
        .operand = "FILE",
        .operandHelp =
            ChipsCommands::tr("A map.txt, a pack, gTans figures, - for standard input, or the name "
                              "of a bundled pack: %1.")
                .arg(bundled.join(", ")),
        .options = {{"level", ChipsCommands::tr("Only level N, counted from 1."), "N"},
                    {"time", ChipsCommands::tr("Give each level MS milliseconds."), "MS"}},
        .run = run};
}

ExitStatus generate(const CommandArguments& arguments, Console& console)
{
    const QString difficulty =
        arguments.has("difficulty") ? arguments.text("difficulty") : "medium";
    const qsizetype index = QStringList{"easy", "medium", "hard", "expert", "logic"}.indexOf(
        difficulty.trimmed().toLower());
    if (index < 0)
        throw UsageError{
            ChipsCommands::tr("--difficulty needs easy, medium, hard, expert or logic, not “%1”.")
                .arg(difficulty)};
    const int count = arguments.count("count").value_or(10);
    if (count > chips::maxLevels)
        throw UsageError{ChipsCommands::tr("--count can be at most %1.").arg(chips::maxLevels)};

    // Expert levels are rare enough to repeat, so levels are drawn until there are enough different
    // ones.
    const chips::Grade grade = chips::grades.at(index);
    chips::Pack pack{chips::nameOf(grade), {}};
    std::set<std::vector<std::string>> boards;
    for (Random seeder(arguments.seed()); std::ssize(boards) < count;) {
        std::vector<std::uint64_t> seeds(count - boards.size());
        std::ranges::generate(seeds, [&] { return seeder.next(); });
        const auto make = [grade](std::uint64_t seed) {
            Random random(seed);
            return std::optional(chips::endlessPuzzle(grade, random));
        };
        const auto take = [&](const std::optional<chips::Puzzle>& puzzle) {
            if (puzzle && boards.insert(puzzle->board().rows()).second)
                pack.levels.push_back({{}, 0, *puzzle});
        };
        forEachInParallel(seeds, make, take, console);
    }

    printPack(pack, arguments, console);
    return ExitStatus::Success;
}

} // namespace

QList<Command> chipsCommands()
{
    Command count = levelCommand("count", std::bind_front(answer, LevelQuery::Count),
                                 ChipsCommands::tr("Counts the solutions of each level."));
    count.options.append(QCommandLineOption(
        "distinct", ChipsCommands::tr("Count turned and mirrored copies of a solution once.")));
    Command convert = levelCommand("convert", convertLevels,
                                   ChipsCommands::tr("Prints the levels in another format."));
    convert.options.append({"to", ChipsCommands::tr("pack or map."), "FORMAT"});
    Command worksheet = levelCommand(
        "worksheet", writeWorksheet,
        ChipsCommands::tr("Writes a PDF of the levels, their chips and their answers."));
    worksheet.options.append({"output", ChipsCommands::tr("The PDF to write."), "X.pdf"});
    worksheet.options << QList<QCommandLineOption>{
        {"answers", ChipsCommands::tr("end, none or only; end if left out."), "WHERE"},
        {"per-page",
         ChipsCommands::tr("1, 2, 4 or 6 puzzles on a page. More than 1 makes tangrams small."),
         "N"},
        {"title", ChipsCommands::tr("The title; the pack’s name if left out."), "TEXT"},
        {"colour", ChipsCommands::tr("Prints in colour, and not in black and white.")}};
    worksheet.options.append(
        {"paper", ChipsCommands::tr("a4 or letter; by your country if left out."), "SIZE"});
    return {levelCommand("check", std::bind_front(answer, LevelQuery::Check),
                         ChipsCommands::tr("Says whether each level is valid and solvable.")),
            count,
            levelCommand("solve", std::bind_front(answer, LevelQuery::Solve),
                         ChipsCommands::tr("Draws a solution of each level.")),
            levelCommand(
                "explain", std::bind_front(answer, LevelQuery::Explain),
                ChipsCommands::tr("Lists the forced steps of each level, with their reasons.")),
            {.game = "chips",
             .name = "generate",
             .summary = ChipsCommands::tr("Prints a pack of new classic levels."),
             .options = {{"count", ChipsCommands::tr("How many; 10 if left out."), "N"},
                         {"seed", ChipsCommands::tr("The same seed gives the same levels."), "S"},
                         {"difficulty",
                          ChipsCommands::tr("easy, medium (if left out), hard, expert or logic."),
                          "GRADE"}},
             .run = generate},
            convert,
            worksheet};
}

} // namespace baibian::cli
