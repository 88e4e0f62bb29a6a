#include "files/gomoku/psq_format.h"

#include "engine/inarow/notation.h"
#include "files/core/input.h"

#include <QRegularExpression>

namespace baibian::gomoku {
namespace {

struct PsqText {
    Q_DECLARE_TR_FUNCTIONS(PsqText)
};

struct NumberedLine {
    int number = 0;
    QString text;
};

// Returns the first lines that are not blank, which are enough for a full board.
QList<NumberedLine> psqLinesOf(const QString& text)
{
    constexpr int longestFile = 100'000;
    QList<NumberedLine> lines;
    int number = 0;
    for (const QStringView line : QStringView(text).left(longestFile).tokenize(u'\n')) {
        ++number;
        if (!line.trimmed().isEmpty())
            lines.append({number, line.trimmed().toString()});
    }
    return lines;
}

std::optional<QPoint> psqMoveIn(const QString& line)
{
    static const QRegularExpression move(R"(^(\d{1,4})\s*,\s*(\d{1,4})\s*,\s*-?\d+$)");
    const auto match = move.match(line);
    return match.hasMatch()
               ? std::optional(QPoint(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1))
               : std::nullopt;
}

bool hasPsqHeader(const QList<NumberedLine>& lines)
{
    return lines.value(0).text.startsWith(u"Piskvor", Qt::CaseInsensitive);
}

} // namespace

bool PsqFormat::matches(const QString& text)
{
    const QList<NumberedLine> lines = psqLinesOf(text.left(1000));
    const auto isName = [&](int index) {
        return !lines.value(index).text.startsWith('#') && !lines.value(index).text.contains(',');
    };
    return hasPsqHeader(lines)
           || (isName(0) && isName(1) && psqMoveIn(lines.value(2).text)
               && !lines[1].text.front().isDigit());
}

ParsedGame PsqFormat::read(const QString& text, std::optional<Rule> rule)
{
    const QList<NumberedLine> lines = psqLinesOf(text);
    const bool hasHeader = hasPsqHeader(lines);
    const qsizetype firstMove = hasHeader ? 1 : 2;
    qsizetype end = firstMove;
    while (psqMoveIn(lines.value(end).text))
        ++end;

    // Newer files name the rule in their last line, as in "1,Renju15_1".
    if (!rule && end < lines.size() && lines.last().text.contains(','))
        rule = RecordBuilder::ruleNamed(
            lines.last().text.section(',', 1, 1).remove(QRegularExpression("^\\d+$")));
    static const QRegularExpression squareSize(R"((?<!\d)(\d{1,4})x\1(?!\d))",
                                               QRegularExpression::CaseInsensitiveOption);
    const int side = hasHeader ? squareSize.match(lines.first().text).captured(1).toInt() : maxSide;
    RecordBuilder builder(side, rule.value_or(Rule::Freestyle), lines.value(0).number);
    for (qsizetype index = firstMove; index < end && !builder.hasFailed(); ++index)
        builder.play(psqMoveIn(lines[index].text).value_or(QPoint()), lines[index].number);
    static const QRegularExpression damagedMove(R"(^\d+\s*[,;.]\s*(\d|$))");
    if (psqMoveIn(lines.value(end + 1).text) || lines.value(end).text.contains(damagedMove))
        builder.fail(PsqText::tr("“%1” is not a move such as 8,8,0").arg(excerpt(lines[end].text)),
                     lines[end].number);

    const qsizetype firstName = hasHeader ? end : 0;
    const bool hasNames =
        lines.value(firstName).text != u"-1" && lines.value(firstName + 1).text != u"-1";
    const auto name = [&](int player) {
        return hasNames ? excerpt(lines.value(firstName + player).text) : QString();
    };
    return {lines.value(0).number, builder.result(), name(0), name(1)};
}

QString PsqFormat::write(const GameRecord& game, const QStringList& names)
{
    const int side = game.side();
    QStringList lines{QString("Piskvorky %1x%1, 11:11, 0").arg(side)};
    for (const int cell : game.moves)
        lines.append(QString("%1,%2,0").arg(cell % side + 1).arg(cell / side + 1));
    // A name loses its punctuation, with which it could be read as a move.
    if (!names.value(0).isEmpty() && !names.value(1).isEmpty()) {
        for (QString name : names)
            lines.append(name.replace(QRegularExpression("[,;.]"), " ").simplified());
    }
    lines.append("-1");
    if (const Rule rule = game.start.variant().rule; rule != Rule::Freestyle)
        lines.append("0," + QString::fromStdString(ruleText(rule)));
    return lines.join('\n');
}

} // namespace baibian::gomoku
