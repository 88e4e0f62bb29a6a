#include "cli/sliding/commands.h"

#include "cli/batch.h"
#include "cli/sliding/board_report.h"
#include "cli/sliding/method_report.h"
#include "engine/sliding/shuffle.h"

#include <QThreadPool>

#include <numeric>

namespace baibian::cli {
namespace {

struct SlidingCommands {
    Q_DECLARE_TR_FUNCTIONS(SlidingCommands)
};

BoardReport::Effort effortFor(const std::vector<sliding::ParsedBoard>& boards,
                              std::optional<int> timeLimit)
{
    constexpr int boardsWorthLargeTables = 5;
    constexpr int msWorthLargeTables = 10'000;
    constexpr int mostThreads = 64;
    constexpr int boardsThatEvenOut = 50;
    const auto fifteens = std::ranges::count_if(boards, [](const sliding::ParsedBoard& listed) {
        return listed.board && sliding::OptimalSearch::hasLargeTables(listed.board->size());
    });
    // With few boards, all threads work on each board, because one hard board would leave the other
    // threads idle.
    const bool sharesBoards = fifteens == std::ssize(boards) && fifteens < boardsThatEvenOut;
    const bool isWorthLargeTables = timeLimit ? fifteens * *timeLimit >= msWorthLargeTables
                                              : fifteens >= boardsWorthLargeTables;
    return {timeLimit, isWorthLargeTables ? sliding::TableSize::Large : sliding::TableSize::Small,
            sharesBoards ? std::min(mostThreads, QThreadPool::globalInstance()->maxThreadCount())
                         : 1};
}

sliding::Goal goalOf(const CommandArguments& arguments)
{
    const QString name = arguments.text("goal");
    if (name != u"blank-last" && name != u"blank-first")
        throw UsageError{
            SlidingCommands::tr("--goal needs blank-last or blank-first, not “%1”.").arg(name)};
    return name == u"blank-last" ? sliding::Goal::BlankLast : sliding::Goal::BlankFirst;
}

/// The boards of the operand's file, and their numbers from 1.
struct NumberedBoards {
    std::vector<sliding::ParsedBoard> boards;
    QList<int> numbers;
};

// Prints the cause, and returns std::nullopt, if the file cannot be used.
std::optional<NumberedBoards> readBoards(const CommandArguments& arguments, Console& console)
{
    const auto text = arguments.operandText();
    const auto boards = text ? sliding::readBoardList(*text) : text.error();
    if (!boards) {
        console.printError(arguments.operand(), boards.error());
        return std::nullopt;
    }
    QList<int> numbers(std::ssize(*boards));
    std::iota(numbers.begin(), numbers.end(), 1);
    return NumberedBoards{*boards, numbers};
}

ExitStatus teachBoards(const CommandArguments& arguments, Console& console)
{
    const auto file = readBoards(arguments, console);
    if (!file)
        return ExitStatus::Unusable;
    const auto report = [&boards = file->boards](int number) {
        return MethodReport(boards[number - 1], number);
    };
    return reportOnEach(file->numbers, report, arguments, console);
}

ExitStatus solveBoards(const CommandArguments& arguments, Console& console)
{
    const sliding::Goal goal = goalOf(arguments);
    const auto timeLimit = arguments.count("time");
    const auto file = readBoards(arguments, console);
    if (!file)
        return ExitStatus::Unusable;

    const auto& boards = file->boards;
    const BoardReport::Effort effort = effortFor(boards, timeLimit);
    if (effort.threads > 1)
        QThreadPool::globalInstance()->setMaxThreadCount(1);
    sliding::PatternTableCache tables;
    const auto report = [&](int number) {
        return BoardReport(boards[number - 1], number, goal, effort, tables);
    };
    return reportOnEach(file->numbers, report, arguments, console);
}

ExitStatus shuffleBoards(const CommandArguments& arguments, Console& console)
{
    const QString sizeWord = arguments.text("size").toLower().replace(u'×', u'x');
    const auto size = sliding::parseSize(sizeWord.toStdString());
    if (!size) {
        throw UsageError{SlidingCommands::tr("--size needs WxH with sides from %1 to %2, not “%3”.")
                             .arg(sliding::minSide)
                             .arg(sliding::maxSide)
                             .arg(arguments.text("size"))};
    }
    Random random(arguments.seed());
    for (int left = arguments.count("count").value_or(1); left > 0 && console.isWritable();
         --left) {
        const QString board = QString::fromStdString(boardText(shuffled(*size, random)));
        if (arguments.has("json"))
            console.print(QJsonObject{{"tiles", board}});
        else
            console.print(board);
    }
    return ExitStatus::Success;
}

} // namespace

QList<Command> slidingCommands()
{
    return {
        {.game = "sliding",
         .name = "solve",
         .summary = SlidingCommands::tr("Solves each board, in the fewest moves up to 4x4."),
         .operand = "FILE",
         .operandHelp = SlidingCommands::tr(
             "Boards such as 1 2 3/4 0 6/7 5 8, or with one row a line; - for standard input."),
         .options = {{"time", SlidingCommands::tr("Give each board MS milliseconds."), "MS"},
                     {"goal",
                      SlidingCommands::tr(
                          "blank-last, or blank-first for the goal 0, 1, 2, … of research papers."),
                      "GOAL", "blank-last"}},
         .run = solveBoards},
        {.game = "sliding",
         .name = "teach",
         .summary = SlidingCommands::tr("Solves each board in stages, as a person would."),
         .operand = "FILE",
         .operandHelp = SlidingCommands::tr(
             "Boards such as 1 2 3/4 0 6/7 5 8, or with one row a line; - for standard input."),
         .run = teachBoards},
        {.game = "sliding",
         .name = "shuffle",
         .summary = SlidingCommands::tr("Prints random solvable boards, one a line."),
         .options = {{"size", SlidingCommands::tr("Columns and rows; 4x4 if left out."), "WxH",
                      "4x4"},
                     {"count", SlidingCommands::tr("How many; one if left out."), "N"},
                     {"seed", SlidingCommands::tr("The same seed gives the same boards."), "S"}},
         .run = shuffleBoards}};
}

} // namespace baibian::cli
