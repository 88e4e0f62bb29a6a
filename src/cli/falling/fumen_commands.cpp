#include "cli/falling/fumen_commands.h"

#include "cli/batch.h"
#include "engine/falling/task_solver.h"
#include "files/core/input.h"
#include "files/core/worker_thread.h"
#include "files/falling/fumen.h"
#include "files/falling/piece_queue_parser.h"

#include <QJsonArray>

namespace baibian::cli {
namespace {

struct FumenCommands {
    Q_DECLARE_TR_FUNCTIONS(FumenCommands)
};

constexpr int longestClearQueue = 100;
constexpr int defaultSecondsPerQueue = 60;

// Reads the fumen in an argument, or on standard input if the argument is "-".
std::vector<falling::FumenPage> pagesOf(const QString& argument)
{
    const auto text = argument == "-" ? CommandArguments::standardInput() : argument;
    const auto pages = text ? falling::Fumen::read(*text) : text.error();
    if (!pages)
        throw UsageError{pages.error().cause};
    return *pages;
}

QStringList rowsFromTheTop(const falling::Stack& stack)
{
    QStringList rows;
    for (int y = stack.well().height() - 1; y >= 0; --y)
        rows << QString::fromStdString(std::string(stack.row(y)));
    return rows;
}

QJsonObject jsonOf(const falling::FumenPage& page)
{
    QJsonValue piece;
    if (page.piece) {
        QJsonArray cells;
        for (const falling::Cell cell : page.piece->cells())
            cells.append(QJsonArray{cell.x, cell.y});
        piece = QJsonObject{{"type", QString(letterOf(page.piece->kind))}, {"cells", cells}};
    }
    return {{"rows", QJsonArray::fromStringList(rowsFromTheTop(page.stack))},
            {"piece", piece},
            {"comment", page.comment}};
}

// Draws the page, with its piece in small letters.
QString pictureOf(const falling::FumenPage& page)
{
    QStringList rows = rowsFromTheTop(page.stack);
    if (const auto& piece = page.piece) {
        while (rows.size() < piece->top())
            rows.prepend(QString(falling::wellWidth, falling::emptyCell));
        for (const falling::Cell cell : piece->cells())
            rows[rows.size() - 1 - cell.y][cell.x] = QChar(letterOf(piece->kind)).toLower();
    }
    return rows.join('\n');
}

ExitStatus showPages(const CommandArguments& arguments, Console& console)
{
    for (int number = 1; const falling::FumenPage& page : pagesOf(arguments.operand())) {
        const QString heading =
            FumenCommands::tr("Page %1").arg(number++) + "  " + printable(page.comment);
        if (arguments.has("json"))
            console.print(jsonOf(page));
        else
            console.print(heading.trimmed() + '\n' + pictureOf(page));
    }
    return ExitStatus::Success;
}

/// The answer for one line of the file of queues.
struct ClearAnswer {
    QString queue;
    QString fumen; ///< It is empty unless the well can be cleared.
    std::optional<InputError> error;

    QJsonObject toJson() const
    {
        QJsonObject object{{"queue", queue},
                           {"possible", error ? QJsonValue() : !fumen.isEmpty()},
                           {"fumen", fumen.isEmpty() ? QJsonValue() : fumen}};
        if (error)
            object.insert("error", error->cause);
        return object;
    }

    QString toText() const
    {
        if (error)
            return printable(queue) + "  ?";
        return queue + "  " + (fumen.isEmpty() ? FumenCommands::tr("no perfect clear") : fumen);
    }
};

/// The well that is to be cleared, and the limits of the search.
struct ClearQuestion {
    falling::Stack stack;
    int rows = 0;
    std::chrono::seconds time;

    ClearAnswer answerFor(const QString& line, int number) const
    {
        const auto pieces = falling::PieceQueueParser::read(line, longestClearQueue);
        if (!pieces)
            return {.queue = excerpt(line), .error = InputError{pieces.error().cause, number}};
        ClearAnswer answer{QString::fromStdString(falling::lettersOf(*pieces))};
        SearchBudget budget = budgetOf(time);
        const auto moves =
            solveTask(puzzleOf(stack, *pieces, {falling::Task::PerfectClear}), rows, budget);
        if (moves)
            answer.fumen = fumenOf(*moves);
        else if (budget.isSpent())
            answer.error = {FumenCommands::tr("The search ran out of time. --time gives it more."),
                            number};
        return answer;
    }

    QString fumenOf(const std::vector<falling::Move>& moves) const
    {
        std::vector<falling::FumenPage> pages;
        for (falling::Stack next = stack; const falling::Move& move : moves) {
            pages.push_back({next, move.piece});
            next.lock(move.piece);
        }
        return falling::Fumen::write(pages);
    }
};

ExitStatus findClears(const CommandArguments& arguments, Console& console)
{
    const QString file = arguments.operand(1);
    ClearQuestion question{
        pagesOf(arguments.operand()).front().stack, arguments.count("rows").value_or(4),
        std::chrono::seconds(arguments.count("time").value_or(defaultSecondsPerQueue))};
    question.stack.clearFullRows();
    if (question.rows > falling::visibleRows)
        throw UsageError{FumenCommands::tr("--rows can be at most %1.").arg(falling::visibleRows)};
    if (question.stack.well().height() > question.rows)
        throw UsageError{
            FumenCommands::tr("The stack is %1 rows high, so --rows has to be at least that.")
                .arg(question.stack.well().height())};

    const auto text = arguments.operandText(1);
    const QStringList lines = text ? text->split('\n') : QStringList();
    QList<int> numbers;
    for (int index = 0; index < lines.size(); ++index) {
        if (const QString line = lines[index].trimmed(); !line.isEmpty() && !line.startsWith('#'))
            numbers << index + 1;
    }
    if (numbers.isEmpty()) {
        console.printError(file, text ? InputError{FumenCommands::tr("There is no queue in it.")}
                                      : text.error());
        return ExitStatus::Unusable;
    }

    ExitStatus status = ExitStatus::Success;
    forEachInParallel(
        numbers, [&](int number) { return question.answerFor(lines[number - 1], number); },
        [&](const ClearAnswer& answer) {
            if (arguments.has("json"))
                console.print(answer.toJson());
            else
                console.print(answer.toText());
            if (answer.error) {
                console.printError(file, *answer.error);
                status = ExitStatus::BadItem;
            }
        },
        console);
    return status;
}

} // namespace

QList<Command> fumenCommands()
{
    return {
        {.game = "falling",
         .name = "fumen",
         .summary = FumenCommands::tr("Shows the pages of a fumen."),
         .operand = "TEXT",
         .operandHelp = FumenCommands::tr("A fumen or its link, or - for standard input."),
         .run = showPages},
        {.game = "falling",
         .name = "clear",
         .summary = FumenCommands::tr("Finds a perfect clear of a stack for each queue."),
         .operand = "FUMEN FILE",
         .operandHelp =
             FumenCommands::tr("The stack, and a file with one queue a line, such as TILJ."),
         .options = {{"rows",
                      FumenCommands::tr("No piece locks above this many rows; 4 if left out."),
                      "N"},
                     {"time", FumenCommands::tr("Seconds for each queue; 60 if left out."), "S"}},
         .run = findClears}};
}

} // namespace baibian::cli
