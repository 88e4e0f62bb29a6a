#include "cli/falling/commands.h"

#include "cli/batch.h"
#include "engine/falling/bot.h"
#include "engine/falling/movement.h"

#include <cmath>

namespace baibian::cli {
namespace {

struct FallingCommands {
    Q_DECLARE_TR_FUNCTIONS(FallingCommands)
};

constexpr int longestQueue = 8;
constexpr int lowestWell = 4;
constexpr int mostGames = 1'000'000;

std::vector<falling::PieceKind> queueOf(const QString& letters)
{
    std::vector<falling::PieceKind> queue;
    for (const QChar letter : letters) {
        if (const auto kind = falling::kindOfLetter(letter.toUpper().toLatin1()))
            queue.push_back(*kind);
    }
    if (queue.empty() || queue.size() > longestQueue || std::ssize(queue) != letters.size()) {
        throw UsageError{
            FallingCommands::tr("QUEUE needs 1 to %1 of the letters IOTJLSZ, not “%2”.")
                .arg(QString::number(longestQueue), letters)};
    }
    return queue;
}

ExitStatus countPlacements(const CommandArguments& arguments, Console& console)
{
    const std::vector<falling::PieceKind> queue = queueOf(arguments.operand());
    const std::vector<falling::PieceKind> rest(queue.begin() + 1, queue.end());
    const std::vector<falling::Placement> firstPlaces =
        falling::placements(falling::Well(), falling::spawned(queue.front()));

    quint64 nodes = 0;
    forEachInParallel(
        firstPlaces,
        [&](const falling::Placement& place) {
            falling::Well well;
            well.lock(place.piece);
            return falling::perft(well, rest);
        },
        [&](std::uint64_t count) { nodes += count; }, console);

    if (arguments.has("json"))
        console.print(QJsonObject{{"nodes", static_cast<qint64>(nodes)}});
    else
        console.print(QString::number(nodes));
    return ExitStatus::Success;
}

ExitStatus runBot(const CommandArguments& arguments, Console& console)
{
    const int rows = arguments.count("height").value_or(10);
    const int games = arguments.count("games").value_or(100);
    if (rows < lowestWell || rows > falling::visibleRows)
        throw UsageError{FallingCommands::tr("--height needs a number from %1 to %2.")
                             .arg(lowestWell)
                             .arg(falling::visibleRows)};
    if (games > mostGames)
        throw UsageError{FallingCommands::tr("--games can be at most %1.").arg(mostGames)};

    // Each game has its own seed, so that the result does not depend on the number of threads.
    std::vector<std::uint64_t> seeds(games);
    std::ranges::generate(seeds,
                          [random = Random(arguments.seed())]() mutable { return random.next(); });

    QElapsedTimer stopwatch;
    stopwatch.start();
    qint64 pieces = 0;
    double sum = 0;
    double sumOfSquares = 0;
    forEachInParallel(
        seeds, [rows](std::uint64_t seed) { return falling::playBenchmark(rows, Random(seed)); },
        [&](const falling::BotGameResult& game) {
            const auto cleared = static_cast<double>(game.rowsCleared);
            pieces += game.pieces;
            sum += cleared;
            sumOfSquares += cleared * cleared;
        },
        console);

    const double mean = sum / games;
    const double variance = games > 1 ? std::max(0.0, sumOfSquares - sum * mean) / (games - 1) : 0;
    const double margin = 1.96 * std::sqrt(variance / games);
    const double seconds = static_cast<double>(stopwatch.elapsed()) / 1000;
    if (arguments.has("json")) {
        console.print(QJsonObject{{"games", games},
                                  {"mean_lines", mean},
                                  {"ci95", games > 1 ? margin : QJsonValue()},
                                  {"pieces", pieces},
                                  {"seconds", seconds}});
    } else {
        const QString spread = games > 1 ? " ± " + QString::number(margin, 'f', 1) : "";
        console.print(
            FallingCommands::tr("%1 rows a game over %n game(s); %2 pieces in %3 s", nullptr, games)
                .arg(QString::number(mean, 'f', 1) + spread)
                .arg(pieces)
                .arg(seconds));
    }
    return ExitStatus::Success;
}

} // namespace

QList<Command> fallingCommands()
{
    return {
        {.game = "falling",
         .name = "perft",
         .summary = FallingCommands::tr("Counts the ways to place a queue of falling blocks."),
         .operand = "QUEUE",
         .operandHelp = FallingCommands::tr("The pieces in order, such as IOL."),
         .run = countPlacements},
        {.game = "falling",
         .name = "bot",
         .summary = FallingCommands::tr("Lets the computer play falling blocks, as a benchmark."),
         .options = {{"height", FallingCommands::tr("Rows in the well; 10 if left out."), "H"},
                     {"games", FallingCommands::tr("How many; 100 if left out."), "N"},
                     {"seed", FallingCommands::tr("The same seed gives the same games."), "S"}},
         .run = runBot}};
}

} // namespace baibian::cli
