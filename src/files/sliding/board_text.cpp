#include "files/sliding/board_text.h"

#include "files/core/input.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>

namespace baibian::sliding {

Result<Board, QString> BoardText::read(const QString& text)
{
    // Quotes, brackets and decimals from spreadsheets and programs are ignored, and NFKC turns
    // full-width characters into ASCII.
    static const QRegularExpression rowEnd(R"(\n|\]\s*,?\s*\[)");
    static const QRegularExpression filler(R"([\s;、"'\[\]()\p{Cf}]|(?<=\d)\.0+\b)");
    QString plain = text.normalized(QString::NormalizationForm_KC);
    plain.replace(rowEnd, "/").replace(filler, " ");

    const auto board = parseBoard(plain.toStdString());
    if (!board)
        return describe(board.error());
    return *board;
}

Result<std::vector<ListedBoard>, InputError> BoardText::readList(const QString& text)
{
    // Published lists give the length of the solution after a tab.
    static const QRegularExpression boardAndLength(R"(\A([^\t]*\d[ ,][^\t]*)\t\d+\s*\z)");
    std::vector<ListedBoard> boards;
    int lineNumber = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++lineNumber;
        QString content = line.left(line.indexOf(u" #")).toString();
        const bool isEmpty =
            std::ranges::none_of(content, [](QChar mark) { return mark.isLetterOrNumber(); });
        const bool isComment =
            content.startsWith("# ") || (content.startsWith('#') && !resemblesOne(content));
        if (isEmpty || isComment || (boards.empty() && !resemblesOne(content)))
            continue;
        if (boards.size() == maxBoards)
            return InputError{tr("it holds more than the limit of %L1 boards").arg(maxBoards)};
        boards.push_back({lineNumber, read(content.replace(boardAndLength, "\\1"))});
    }
    if (boards.empty())
        return InputError{tr("it holds no board such as 1 2 3/4 0 6/7 5 8")};
    return boards;
}

bool BoardText::resemblesOne(const QString& text)
{
    static const QRegularExpression number(R"((?<![\p{L}\p{Nd}])\p{Nd}+)");
    static const QRegularExpression word(R"((?<!\p{L})\p{L})");
    constexpr int longest = 10'000;
    const QString start = text.left(longest);
    const qsizetype numbers = start.count(number);
    const qsizetype words = start.count(word);
    if (words == 0)
        return numbers > 0;
    return start.contains(u'/') ? numbers >= words : numbers > words + 1;
}

QString BoardText::whyUnsolvable()
{
    return tr("no moves lead to the goal; swapping any two tiles would make it solvable");
}

QString BoardText::describe(const BoardError& error)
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
