#include "cli/gomoku/commands.h"

#include "cli/batch.h"
#include "engine/inarow/notation.h"
#include "engine/inarow/threat_prover.h"
#include "files/core/worker_thread.h"
#include "files/gomoku/game_record_codec.h"
#include "files/gomoku/gomoku_text.h"

#include <QJsonArray>

namespace baibian::cli {
namespace {

using gomoku::GameRecord;
using gomoku::GameRecordCodec;
using gomoku::ParsedGame;
using std::chrono::milliseconds;

struct GomokuCommands {
    Q_DECLARE_TR_FUNCTIONS(GomokuCommands)
};

/// What a command has found out about one game.
struct GameReport {
    QJsonObject json;
    QString text;
    std::optional<InputError> error;

    QJsonObject toJson() const { return json; }
    QString toText() const { return text; }
    std::optional<InputError> problem() const { return error; }
    bool isBad() const { return error.has_value(); }
};

gomoku::ParsedGames readGames(const CommandArguments& arguments)
{
    const auto rule = inarow::parseRule(arguments.text("rule").toLower().toStdString());
    if (arguments.has("rule") && !rule)
        throw UsageError{GomokuCommands::tr("--rule needs freestyle, standard or renju, not “%1”.")
                             .arg(arguments.text("rule"))};
    const auto text = arguments.operandText();
    return text ? GameRecordCodec::read(*text, rule) : text.error();
}

ExitStatus reportOnGames(const CommandArguments& arguments, Console& console,
                         const std::function<GameReport(const GameRecord&)>& examine)
{
    const gomoku::ParsedGames games = readGames(arguments);
    if (!games) {
        console.printError(arguments.operand(), games.error());
        return ExitStatus::Unusable;
    }
    const auto reportOn = [&](int number) {
        const ParsedGame& game = (*games)[number - 1];
        GameReport report = game.record ? examine(*game.record)
                                        : GameReport{{{"message", game.record.error().cause}},
                                                     GomokuCommands::tr("invalid"),
                                                     game.record.error()};
        report.json.insert("game", number);
        report.json.insert("status", game.record ? "ok" : "invalid");
        report.text = GomokuCommands::tr("Game %1: %2").arg(number).arg(report.text);
        return report;
    };
    QList<int> numbers(std::ssize(*games));
    std::iota(numbers.begin(), numbers.end(), 1);
    return reportOnEach(numbers, reportOn, arguments, console);
}

QString drawingOf(const inarow::Board& board, const std::vector<int>& forbidden)
{
    const int side = board.variant().width;
    QString text;
    for (int cell = 0; cell < side * side; ++cell) {
        const auto mark = board.at(cell);
        const char ifFree = std::ranges::count(forbidden, cell) > 0 ? '!' : '.';
        text += cell % side == 0 ? QString("\n%1").arg(side - cell / side, 2) : QString();
        text += QString(' ') + (mark ? "XO"[static_cast<int>(*mark)] : ifFree);
    }
    text += "\n  ";
    for (int column = 0; column < side; ++column)
        text += QString(' ') + QChar('a' + column);
    return text;
}

GameReport describeGame(const GameRecord& game)
{
    const inarow::Board board = game.end();
    const auto winner = game.winner();
    std::vector<int> forbidden;
    for (int cell = 0; !winner && cell < board.variant().cells(); ++cell) {
        if (board.isFree(cell) && !board.canPlay(cell))
            forbidden.push_back(cell);
    }
    const QString moves = GameRecordCodec::pointsText(game.moves, game.side());
    const QStringList colors{"black", "white"};
    return {
        {{"size", game.side()},
         {"rule", QString::fromStdString(ruleText(board.variant().rule))},
         {"moves", moves},
         {"winner", winner ? QJsonValue(colors[static_cast<int>(*winner)]) : QJsonValue()},
         {"forbidden",
          QJsonArray::fromStringList(
              GameRecordCodec::pointsText(forbidden, game.side()).split(' ', Qt::SkipEmptyParts))}},
        gomoku::GomokuText::stateOf(board, winner) + '\n' + moves + drawingOf(board, forbidden)};
}

GameReport proveWin(milliseconds time, const GameRecord& game)
{
    constexpr int cacheBits = 20;
    SearchBudget budget = budgetOf(time);
    const inarow::Board board = game.end();
    const QString line =
        game.winner() || board.isFinished()
            ? QString()
            : GameRecordCodec::pointsText(
                  inarow::ThreatProver(board, INT64_MAX, budget, cacheBits).winningLine(),
                  game.side());
    return {{{"value", line.isEmpty() ? "unknown" : "win"}, {"line", line}},
            line.isEmpty() ? GomokuCommands::tr("no win was proved")
                           : GomokuCommands::tr("%1 wins with %2")
                                 .arg(gomoku::GomokuText::colorName(board.turn()), line)};
}

GameReport reviewGame(std::optional<int> time, const GameRecord& game)
{
    const milliseconds timeEach =
        time ? milliseconds(*time) / (std::ssize(game.moves) + 1) : gomoku::reviewTimePerPosition;
    inarow::BestMoveFinder finder(1);
    QJsonArray mistakes;
    QStringList sentences;
    std::optional<gomoku::PositionReview> next;
    for (std::size_t index = game.moves.size() + 1; index-- > 0;) {
        SearchBudget budget = budgetOf(std::max(timeEach, milliseconds(1)));
        const gomoku::PositionReview review =
            reviewPosition(game, index, next ? &*next : nullptr, finder, budget);
        if (const auto mistake =
                next ? mistakeBetween(review, *next, game.moves[index]) : std::nullopt) {
            mistakes.prepend(
                QJsonObject{{"move", static_cast<int>(index) + 1},
                            {"better", GameRecordCodec::pointsText({mistake->better}, game.side())},
                            {"proved", mistake->kind == gomoku::Mistake::Kind::Lost}});
            sentences.prepend("\n  " + gomoku::GomokuText::headlineOf(*mistake, index, game.side())
                              + ' ' + gomoku::GomokuText::certaintyOf(*mistake));
        }
        next = review;
    }
    return {{{"mistakes", mistakes}},
            GomokuCommands::tr("%n turning point(s)", nullptr, static_cast<int>(mistakes.size()))
                + sentences.join(QString())};
}

ExitStatus convertGames(const CommandArguments& arguments, Console& console)
{
    const qsizetype index =
        QStringList{"text", "sgf", "psq"}.indexOf(arguments.text("to").toLower());
    if (index < 0)
        throw UsageError{GomokuCommands::tr("--to needs sgf, psq or text.")};
    const auto format = static_cast<gomoku::RecordFormat>(index);
    const gomoku::ParsedGames games = readGames(arguments);
    if (!games) {
        console.printError(arguments.operand(), games.error());
        return ExitStatus::Unusable;
    }
    ExitStatus status = ExitStatus::Success;
    bool hasWrittenPsq = false;
    for (const ParsedGame& game : *games) {
        auto text =
            game.record
                ? GameRecordCodec::write(*game.record, format,
                                         {printable(game.blackName), printable(game.whiteName)})
                : game.record.error();
        if (text && std::exchange(hasWrittenPsq, format == gomoku::RecordFormat::Psq))
            text = InputError{GomokuCommands::tr("a .psq file holds only one game")};
        if (text) {
            console.print(*text);
        } else {
            console.printError(arguments.operand(),
                               {text.error().cause, std::max(text.error().line, game.line)});
            status = ExitStatus::BadItem;
        }
    }
    return status;
}

} // namespace

QList<Command> gomokuCommands()
{
    const auto command = [](const QString& name, const QString& summary,
                            QList<QCommandLineOption> options, const auto& run) {
        options.append(
            {"rule",
             GomokuCommands::tr("freestyle, standard or renju, instead of the file’s rule."),
             "RULE"});
        return Command{
            .game = "gomoku",
            .name = name,
            .summary = summary,
            .operand = "FILE",
            .operandHelp = GomokuCommands::tr(
                "SGF, .psq, .rec, or one game a line such as h8 i9 g9; - for standard input."),
            .options = options,
            .run = run};
    };
    return {
        command("show",
                GomokuCommands::tr("Draws each game, with its winner and forbidden points."), {},
                [](const CommandArguments& arguments, Console& console) {
                    return reportOnGames(arguments, console, describeGame);
                }),
        command(
            "win", GomokuCommands::tr("Proves a win for the side to move."),
            {{"time", GomokuCommands::tr("Gives each game this long; five seconds if left out."),
              "MS"}},
            [](const CommandArguments& arguments, Console& console) {
                return reportOnGames(
                    arguments, console,
                    std::bind_front(proveWin,
                                    milliseconds(arguments.count("time").value_or(5000))));
            }),
        command(
            "review", GomokuCommands::tr("Names the turning points of each game."),
            {{"time", GomokuCommands::tr("Gives each game this long; 120 ms a move if left out."),
              "MS"}},
            [](const CommandArguments& arguments, Console& console) {
                return reportOnGames(arguments, console,
                                     std::bind_front(reviewGame, arguments.count("time")));
            }),
        command("convert", GomokuCommands::tr("Prints the games in another format."),
                {{"to", GomokuCommands::tr("sgf, psq or text."), "FORMAT"}}, convertGames)};
}

} // namespace baibian::cli
