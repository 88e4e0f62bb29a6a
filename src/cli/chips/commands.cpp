#include "cli/chips/commands.h"

#include "cli/batch.h"
#include "cli/chips/level_report.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/level_file.h"
#include "files/chips/made_levels.h"
#include "files/chips/pack_format.h"

#include <QJsonDocument>

#include <numeric>
#include <set>

namespace baibian::cli {
namespace {

struct ChipsCommands {
    Q_DECLARE_TR_FUNCTIONS(ChipsCommands)
};

// A bundled pack's name always means that pack; "./classic" is a file.
Result<chips::Pack, Problem> readPack(const Arguments& arguments)
{
    if (const auto* bundled = chips::BundledPack::find(arguments.operand()))
        return bundled->read();
    return chips::parseLevelFile(arguments.operandText());
}

QList<int> chosenLevels(std::optional<int> only, int levelCount)
{
    if (only && *only > levelCount) {
        throw UsageError{ChipsCommands::tr("there is no level %1: the last one is level %2.")
                             .arg(*only)
                             .arg(levelCount)};
    }
    QList<int> numbers(only ? 1 : levelCount);
    std::iota(numbers.begin(), numbers.end(), only.value_or(1));
    return numbers;
}

ExitStatus answer(Question question, const Arguments& arguments, Console& console)
{
    const auto timeLimit = arguments.count("time");
    const auto only = arguments.count("level");
    const auto counting = question == Question::Count && arguments.has("distinct")
                              ? chips::Counting::Distinct
                              : chips::Counting::All;
    const auto pack = readPack(arguments);
    if (!pack) {
        console.complain(arguments.operand(), pack.error());
        return ExitStatus::Unusable;
    }

    const QList<int> numbers = chosenLevels(only, static_cast<int>(pack->levels.size()));
    const auto report = [&](int number) {
        const QDeadlineTimer deadline =
            timeLimit ? QDeadlineTimer(*timeLimit, Qt::PreciseTimer) : QDeadlineTimer::Forever;
        return LevelReport(pack->levels[number - 1], number, question, counting, deadline);
    };
    return reportOnEach(numbers, report, arguments, console);
}

Command levelCommand(const QString& name, Question question, const QString& summary)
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
        .run = std::bind_front(answer, question)};
}

ExitStatus generate(const Arguments& arguments, Console& console)
{
    const QString difficulty =
        arguments.has("difficulty") ? arguments.text("difficulty") : "medium";
    const qsizetype index =
        QStringList{"easy", "medium", "hard", "expert"}.indexOf(difficulty.trimmed().toLower());
    if (index < 0)
        throw UsageError{
            ChipsCommands::tr("--difficulty needs easy, medium, hard or expert, not “%1”.")
                .arg(difficulty)};
    const int count = arguments.count("count").value_or(10);
    if (count > chips::maxLevels)
        throw UsageError{ChipsCommands::tr("--count can be at most %1.").arg(chips::maxLevels)};

    // Expert levels are few enough to come up twice, so it draws until there are enough different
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

    const QJsonObject object = chips::packToJson(pack);
    if (arguments.has("json"))
        console.print(object);
    else
        console.print(QString::fromUtf8(QJsonDocument(object).toJson().trimmed()));
    return ExitStatus::Success;
}

} // namespace

QList<Command> chipsCommands()
{
    Command count = levelCommand("count", Question::Count,
                                 ChipsCommands::tr("Counts the solutions of each level."));
    count.options.append(QCommandLineOption(
        "distinct", ChipsCommands::tr("Count turned and mirrored copies of a solution once.")));
    return {
        levelCommand("check", Question::Check,
                     ChipsCommands::tr("Says whether each level is valid and solvable.")),
        count,
        levelCommand("solve", Question::Solve,
                     ChipsCommands::tr("Draws a solution of each level.")),
        {.game = "chips",
         .name = "generate",
         .summary = ChipsCommands::tr("Prints a pack of new classic levels."),
         .options = {{"count", ChipsCommands::tr("How many; 10 if left out."), "N"},
                     {"seed", ChipsCommands::tr("The same seed gives the same levels."), "S"},
                     {"difficulty",
                      ChipsCommands::tr("easy, medium (if left out), hard or expert."), "GRADE"}},
         .run = generate}};
}

} // namespace baibian::cli
