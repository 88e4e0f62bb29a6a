#include "cli/tictactoe/commands.h"

#include "cli/inarow/gomocup.h"
#include "engine/inarow/notation.h"

#include <QDeadlineTimer>

namespace baibian::cli {
namespace {

struct TictactoeCommands {
    Q_DECLARE_TR_FUNCTIONS(TictactoeCommands)
};

inarow::BoardVariant variantOf(const CommandArguments& arguments)
{
    const QString size = arguments.has("size") ? arguments.text("size") : "3x3";
    const int row = arguments.count("k").value_or(inarow::minRow);
    const auto variant = inarow::parseVariant(
        size.trimmed().toLower().replace(u'×', u'x').toStdString() + '-' + std::to_string(row));
    if (!variant || variant->rule != inarow::Rule::Freestyle) {
        throw UsageError{TictactoeCommands::tr("there is no board “%1” with %2 in a row. --size "
                                               "needs WxH with sides from 3 to 20, "
                                               "and --k a number from 3 to 6 that fits on it.")
                             .arg(size, QString::number(row))};
    }
    return *variant;
}

ExitStatus solveBoard(const CommandArguments& arguments, Console& console)
{
    constexpr int cacheBits = 22;
    const inarow::BoardVariant variant = variantOf(arguments);
    const QDeadlineTimer deadline(arguments.count("time").value_or(60'000), Qt::PreciseTimer);
    SearchBudget budget([&] {
        console.showProgress(TictactoeCommands::tr("Searching, for %1 s more at most")
                                 .arg(deadline.remainingTime() / 1000));
        return deadline.hasExpired();
    });
    const auto value =
        inarow::WinProver(inarow::Board(variant), INT64_MAX, budget, cacheBits).value();

    const std::size_t index = value ? static_cast<std::size_t>(*value) : 3;
    const std::array keys{"loss", "draw", "win", "unknown"};
    const std::array sentences{
        TictactoeCommands::tr("The second player wins."), TictactoeCommands::tr("It is a draw."),
        TictactoeCommands::tr("The first player wins."),
        TictactoeCommands::tr("Unknown: the time ran out. --time gives it more.")};
    if (arguments.has("json"))
        console.print(QJsonObject{{"value", keys.at(index)}});
    else
        console.print(sentences.at(index));
    return ExitStatus::Success;
}

ExitStatus runEngine(const CommandArguments& arguments, Console& /*console*/)
{
    runGomocupEngine(arguments.seed());
    return ExitStatus::Success;
}

} // namespace

QList<Command> tictactoeCommands()
{
    return {
        {.game = "tictactoe",
         .name = "solve",
         .summary = TictactoeCommands::tr("Proves who wins on an empty board."),
         .options = {{"size", TictactoeCommands::tr("Columns and rows; 3x3 if left out."), "WxH"},
                     {"k", TictactoeCommands::tr("How many in a row win; 3 if left out."), "K"},
                     {"time",
                      TictactoeCommands::tr("Gives up after this long; a minute if left out."),
                      "MS"}},
         .run = solveBoard},
        {.game = "tictactoe",
         .name = "engine",
         .summary = TictactoeCommands::tr("Plays gomoku by the Gomocup protocol."),
         .options = {{"seed", TictactoeCommands::tr("Decides between equally good moves."), "S"}},
         .run = runEngine}};
}

} // namespace baibian::cli
