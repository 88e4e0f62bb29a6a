#include "files/gomoku/move_text_format.h"

#include "engine/inarow/notation.h"
#include "files/core/input.h"

#include <QRegularExpression>

namespace baibian::gomoku {
namespace {

/// A full board with numbered moves takes about 4,000 characters.
constexpr int longestMoveLine = 20'000;

struct WrittenMove {
    int column = 0;
    int rowFromBottom = 0; ///< It counts from 1.
    int line = 0;
};

struct WrittenGame {
    int line = 0;
    int firstNumber = 0; ///< This is the number in front of the first move, or 0.
    std::vector<WrittenMove> moves;
    QString error;
};

WrittenGame readMoveLine(QStringView written, int line)
{
    static const QRegularExpression token(
        R"(([a-z])(\d{1,2})(?!\d)|(\d{1,3})(?!\d)|[\s,;.:()\-、。"']+)");
    WrittenGame game{line};
    if (written.size() > longestMoveLine) {
        game.error =
            MoveTextFormat::tr("the line has more than %L1 characters").arg(longestMoveLine);
        return game;
    }
    // This normal form turns the wide letters and digits of a Chinese keyboard into ASCII.
    const QString text = written.toString().normalized(QString::NormalizationForm_KC).toLower();
    for (qsizetype start = 0; start < text.size();) {
        const auto match = token.match(text, start, QRegularExpression::NormalMatch,
                                       QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch()) {
            game.error = MoveTextFormat::tr("“%1” is not a move such as h8")
                             .arg(excerpt(text.sliced(start).section(' ', 0, 0)));
            break;
        }
        if (match.hasCaptured(1))
            game.moves.push_back({match.capturedView(1).front().unicode() - 'a',
                                  match.capturedView(2).toInt(), line});
        else if (match.hasCaptured(3) && game.moves.empty())
            game.firstNumber = match.capturedView(3).toInt();
        start = match.capturedEnd();
    }
    return game;
}

// Returns the part of a line that holds moves. It is empty for a blank line or a comment.
QStringView movesPartOf(QStringView line)
{
    const QStringView text = line.trimmed();
    return text.startsWith('#') || text.startsWith(u"//") ? QStringView()
                                                          : text.left(text.indexOf('\t'));
}

ParsedGame checkedGame(const WrittenGame& game, const BoardVariant& smallest)
{
    int needed = 0;
    for (const WrittenMove& move : game.moves)
        needed = std::max({needed, move.column + 1, move.rowFromBottom});
    const int side =
        needed <= smallest.width ? smallest.width : std::clamp(needed, maxSide - 1, maxSide);
    RecordBuilder builder(side, smallest.rule, game.line);
    if (!game.error.isEmpty() || game.moves.empty())
        builder.fail(game.error.isEmpty() ? MoveTextFormat::tr("the line has no moves")
                                          : game.error,
                     game.line);
    for (auto move = game.moves.begin(); move != game.moves.end() && !builder.hasFailed(); ++move)
        builder.play({move->column, side - move->rowFromBottom}, move->line);
    return {game.line, builder.result()};
}

} // namespace

bool MoveTextFormat::matches(const QString& text)
{
    for (const QStringView line : QStringView(text).left(longestMoveLine).tokenize(u'\n')) {
        if (const QStringView part = movesPartOf(line); !part.isEmpty()) {
            const WrittenGame game = readMoveLine(part, 0);
            return game.moves.size() > (game.error.isEmpty() ? 0 : 2);
        }
    }
    return false;
}

QString MoveTextFormat::headerFor(const BoardVariant& variant)
{
    return variant == usualGomoku ? QString()
                                  : "# " + QString::fromStdString(variantText(variant)) + '\n';
}

ParsedGames MoveTextFormat::read(const QString& text, std::optional<Rule> rule)
{
    const auto named =
        parseVariant(text.left(100).trimmed().section('\n', 0, 0).mid(1).trimmed().toStdString());
    BoardVariant variant = named && isGomoku(*named) ? *named : usualGomoku;
    variant.rule = rule.value_or(variant.rule);
    std::vector<WrittenGame> games;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        const QStringView part = movesPartOf(line);
        if (part.isEmpty())
            continue;
        WrittenGame game = readMoveLine(part, number);
        // A numbered game may also be written with one move, or one pair of moves, on each line.
        const bool continues = !games.empty() && games.back().firstNumber == 1
                               && game.firstNumber > 1 && game.moves.size() <= 2
                               && game.error.isEmpty()
                               && std::ssize(games.back().moves) <= maxSide * maxSide;
        if (continues)
            std::ranges::copy(game.moves, std::back_inserter(games.back().moves));
        else
            games.push_back(std::move(game));
        if (std::ssize(games) > GameRecordCodec::maxGames)
            return GameRecordCodec::tooManyGames(number);
    }
    std::vector<ParsedGame> parsed;
    parsed.reserve(games.size());
    for (const WrittenGame& game : games)
        parsed.push_back(checkedGame(game, variant));
    return parsed;
}

} // namespace baibian::gomoku
