#include "cli/chips/commands.h"

#include "cli/batch.h"
#include "cli/chips/level_report.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/level_file.h"

#include <numeric>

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
    return {.game = "chips",
            .name = name,
            .summary = summary,
            .operand = "FILE",
            .operandHelp = ChipsCommands::tr("A map.txt, a pack, - for standard input, or the name "
                                             "of a bundled pack: %1.")
                               .arg(bundled.join(", ")),
            .options = {{"level", ChipsCommands::tr("Only level N, counted from 1."), "N"},
                        {"time", ChipsCommands::tr("Give each level MS milliseconds."), "MS"}},
            .run = std::bind_front(answer, question)};
}

} // namespace

QList<Command> chipsCommands()
{
    Command count = levelCommand("count", Question::Count,
                                 ChipsCommands::tr("Counts the solutions of each level."));
    count.options.append(QCommandLineOption(
        "distinct", ChipsCommands::tr("Count turned and mirrored copies of a solution once.")));
    return {levelCommand("check", Question::Check,
                         ChipsCommands::tr("Says whether each level is valid and solvable.")),
            count,
            levelCommand("solve", Question::Solve,
                         ChipsCommands::tr("Draws a solution of each level."))};
}

} // namespace baibian::cli
