#include "cli/chips/commands.h"

#include "cli/chips/level_report.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/level_file.h"
#include "files/core/input.h"

#include <QFile>
#include <QtConcurrentMap>

#include <numeric>

namespace baibian::cli {
namespace {

struct ChipsCommands {
    Q_DECLARE_TR_FUNCTIONS(ChipsCommands)
};

// A bundled pack's name always means that pack; "./classic" is a file.
Result<chips::Pack, Problem> readPack(const QString& source)
{
    if (const auto* bundled = chips::BundledPack::find(source))
        return bundled->read();
    if (source != "-")
        return chips::readLevelFile(source);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return Problem{input.errorString()};
    return chips::parseLevelFile(readText(input));
}

QList<int> chosenLevels(std::optional<int> only, int levelCount)
{
    if (only > levelCount) {
        throw UsageError{ChipsCommands::tr("there is no level %1: the last one is level %2.")
                             .arg(*only)
                             .arg(levelCount)};
    }
    QList<int> numbers(only ? 1 : levelCount);
    std::iota(numbers.begin(), numbers.end(), only.value_or(1));
    return numbers;
}

// Waits for one result, with progress meanwhile.
LevelReport await(const QFuture<LevelReport>& reports, int index, const QString& progress,
                  Console& console)
{
    using namespace std::chrono_literals;
    QElapsedTimer waited;
    waited.start();
    for (auto pause = 50us; !reports.isResultReadyAt(index); pause = std::min(2 * pause, 2000us)) {
        console.showProgress(
            ChipsCommands::tr("%1 (%2 s)").arg(progress).arg(waited.elapsed() / 1000));
        QThread::usleep(pause.count());
    }
    return reports.resultAt(index);
}

ExitStatus answer(Question question, const Arguments& arguments, Console& console)
{
    const QString source = arguments.operand();
    const auto timeLimit = arguments.count("time");
    const auto only = arguments.count("level");
    const auto counting = question == Question::Count && arguments.has("distinct")
                              ? chips::Counting::Distinct
                              : chips::Counting::All;
    const auto pack = readPack(source);
    if (!pack) {
        console.complain(source, pack.error());
        return ExitStatus::Unusable;
    }

    const QList<int> numbers = chosenLevels(only, static_cast<int>(pack->levels.size()));
    QFuture<LevelReport> reports = QtConcurrent::mapped(numbers, [&](int number) {
        const QDeadlineTimer deadline =
            timeLimit ? QDeadlineTimer(*timeLimit, Qt::PreciseTimer) : QDeadlineTimer::Forever;
        return LevelReport(pack->levels[number - 1], number, question, counting, deadline);
    });

    ExitStatus status = ExitStatus::Success;
    for (int index = 0; index < numbers.size(); ++index) {
        const QString progress =
            ChipsCommands::tr("Level %1 of %2").arg(numbers[index]).arg(pack->levels.size());
        const LevelReport report = await(reports, index, progress, console);
        if (arguments.has("json"))
            console.print(report.toJson());
        else
            console.print(report.toText());
        if (const auto problem = report.problem())
            console.complain(source, *problem);
        if (report.isBad())
            status = ExitStatus::BadItem;
    }
    reports.waitForFinished();
    return status;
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
