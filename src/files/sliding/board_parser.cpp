#include "files/sliding/board_parser.h"

#include "files/core/input.h"

#include <QRegularExpression>

#include <algorithm>

namespace baibian::sliding {

namespace {

// Splits rows such as "413/725/086" into their digits, and "123456789ABCDEF0" into sixteen tiles.
BoardParser::Rows withSeparateDigits(BoardParser::Rows rows)
{
    static const QRegularExpression digits(R"(\A(?=.*\d)[\dxX_.]{2,9}\z)");
    static const QRegularExpression hexDigits(R"(\A[\da-fA-FxX_.]{16}\z)");
    const bool isHex = rows.size() == 1 && rows.first().last().contains(hexDigits);
    // A board on one line may have its number in front, but otherwise each row is one word.
    const auto runsTogether = [&](const QStringList& row) {
        const bool isNumbered = rows.size() == 1 && row.size() == 2 && row.last().size() >= 9;
        return (row.size() == 1 || isNumbered) && (isHex || row.last().contains(digits));
    };
    if (!std::ranges::all_of(rows, runsTogether))
        return rows;
    for (QStringList& row : rows) {
        const QString word = row.last();
        row.clear();
        for (const QString letter : word) {
            bool isDigit = false;
            const int number = letter.toInt(&isDigit, 16);
            row.append(isDigit ? QString::number(number) : letter);
        }
    }
    return rows;
}

// If the board has no 0, this replaces its only blank symbol, or else its highest number, with 0.
void writeBlankAsZero(BoardParser::Rows& rows)
{
    QList<QString*> words;
    for (QStringList& row : rows) {
        for (QString& word : row)
            words.append(&word);
    }
    const auto wordsThat = [&](auto predicate) {
        QList<QString*> found = words;
        found.removeIf([&](const QString* word) { return !predicate(*word); });
        return found;
    };
    if (!wordsThat([](const QString& word) { return word.count(u'0') == word.size(); }).isEmpty())
        return;
    QList<QString*> blanks = wordsThat(BoardParser::isBlankSymbol);
    if (blanks.isEmpty())
        blanks = wordsThat([&](const QString& word) { return word.toInt() == words.size(); });
    if (blanks.size() == 1)
        *blanks.first() = "0";
}

} // namespace

Result<Board, QString> BoardParser::read(const QString& text)
{
    const auto rows = rowsOf(text);
    return rows ? fromRows(*rows) : rows.error();
}

Result<BoardParser::Rows, QString> BoardParser::rowsOf(const QString& text)
{
    QString plain = QString(text).replace(u'\n', u'/').simplified();
    if (plain.size() > maxLength)
        return tr("it is longer than the limit of %L1 characters").arg(maxLength);

    // Quotes, brackets, table lines and decimals from spreadsheets and programs are ignored, and
    // NFKC turns full-width characters into ASCII.
    static const QRegularExpression rowEnd(R"(\] ?,? ?\[)");
    static const QRegularExpression filler(R"([\s,;、|│"'\[\](){}\p{Cf}]|(?<=\d)\.0++\b)");
    plain =
        plain.normalized(QString::NormalizationForm_KC).replace(rowEnd, "/").replace(filler, " ");
    Rows rows;
    for (const QString& row : plain.split(u'/')) {
        if (const QStringList words = row.split(u' ', Qt::SkipEmptyParts); !words.isEmpty())
            rows.append(words);
    }
    return rows.isEmpty() ? rows : withSeparateDigits(rows);
}

Result<Board, QString> BoardParser::fromRows(const Rows& rows)
{
    auto board = fromTiles(rows);
    if (board || rows.isEmpty() || rows.first().size() < 2)
        return board;
    // Published lists number their boards, and some programs write the size in front.
    Rows unnumbered = rows;
    const bool isNumber =
        unnumbered.first().takeFirst().toUInt() > 0 || rows.first().first() == u"0";
    const auto numbered = fromTiles(unnumbered);
    return isNumber && numbered ? numbered : board;
}

Result<Board, QString> BoardParser::fromTiles(Rows rows)
{
    writeBlankAsZero(rows);
    QStringList lines;
    for (const QStringList& row : std::as_const(rows))
        lines.append(row.join(u' '));
    const auto board = parseBoard(lines.join(u'/').toStdString());
    if (!board)
        return describe(board.error());
    return *board;
}

bool BoardParser::isBlankSymbol(const QString& word)
{
    return word == u"x" || word == u"X" || std::ranges::all_of(word, [](QChar mark) {
               return QStringView(u"_.-*□·").contains(mark);
           });
}

bool BoardParser::resemblesBoard(const QString& text)
{
    static const QRegularExpression number(R"((?<![\p{L}\p{Nd}])\p{Nd}+)");
    static const QRegularExpression word(R"((?<!\p{L})\p{L})");
    // QString::count() checks the whole text again for every match, so only its start is used.
    const QString start = text.left(1000);
    const qsizetype numbers = start.count(number);
    const qsizetype words = start.count(word);
    if (words == 0)
        return numbers > 0;
    return start.contains(u'/') ? numbers >= words : numbers > words + 1;
}

QString BoardParser::whyUnsolvable(const Board& board, Goal goal)
{
    const Goal other = goal == Goal::BlankLast ? Goal::BlankFirst : Goal::BlankLast;
    if (!towardsUsualGoal(board, other).isSolvable())
        return tr("no moves lead to the goal; swapping any two tiles would make it solvable");
    if (other == Goal::BlankLast)
        return tr(
            "no moves lead to the goal 0, 1, 2, …; without --goal blank-first it can be solved");
    return tr(
        "no moves lead to the goal, unless two tiles are swapped. It is solvable only towards the "
        "goal 0, 1, 2, … of research papers, which “baibian-cli sliding solve --goal blank-first” "
        "uses");
}

QString BoardParser::describe(const BoardError& error)
{
    switch (error.kind) {
    case BoardError::Kind::NotANumber:
        return tr("“%1” is not a tile’s number").arg(excerpt(QString::fromStdString(error.word)));
    case BoardError::Kind::NotSquare:
        return tr("%n number(s) can’t make a square; put / between the rows", nullptr, error.found);
    case BoardError::Kind::RaggedRow:
        return tr("row %1 has %n number(s), but row 1 has %2", nullptr, error.found)
            .arg(error.row + 1)
            .arg(error.expected);
    case BoardError::Kind::WrongSize:
        return tr("it is %1×%2, but each side must be from %3 to %4")
            .arg(error.found)
            .arg(error.expected)
            .arg(minSide)
            .arg(maxSide);
    case BoardError::Kind::TooHigh:
        return tr("it has a %1, but its numbers go from 0 (the blank) to %2")
            .arg(error.found)
            .arg(error.expected);
    case BoardError::Kind::Twice:
        return tr("%1 appears more than once, and %2 is missing")
            .arg(error.found)
            .arg(error.expected);
    }
    Q_UNREACHABLE();
}

} // namespace baibian::sliding
