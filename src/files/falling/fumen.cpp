// A fumen is a series of numbers in base 64, each with its lowest digit first. A page has the runs
// of differences between its field and the one that the page before left, then its piece and flags,
// and perhaps a comment.

#include "files/falling/fumen.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace baibian::falling {
namespace {

constexpr std::string_view fumenDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int fumenBase = 64;
constexpr int commentBase = 96;
// A cell's value is the index of its letter here.
constexpr std::string_view fumenLetters = ".ILOZTJSX";
constexpr int noDifference = 8;
// The cells run from the top left, and end with a spare row under the floor.
constexpr int fieldCells = (Fumen::rows + 1) * wellWidth;
using FumenField = std::array<int, fieldCells>;

enum FumenFlag { Rises = 1, Mirrors = 2, HasModernColors = 4, HasComment = 8, DoesNotLock = 16 };

int cellIndexOf(Cell cell)
{
    return (Fumen::rows - 1 - cell.y) * wellWidth + cell.x;
}

// Turns the format's rotation into a number of clockwise turns, and back.
int flippedRotation(int rotation)
{
    return (6 - rotation) % 4;
}

// Returns the offset from the cell that the format stores to the piece's bottom left corner.
Cell cornerOffsetOf(const Piece& piece)
{
    const Shape& shape = piece.shape();
    const bool isFlat = shape.width > shape.height;
    switch (piece.kind) {
    case PieceKind::I:
        return isFlat ? Cell{-1, 0} : Cell{0, -2};
    case PieceKind::O:
        return {0, -1};
    case PieceKind::S:
        return {-1, -1};
    case PieceKind::Z:
        return {isFlat ? -1 : 0, -1};
    default:
        return {shape.left - 1, shape.bottom - 1};
    }
}

bool isInField(const Piece& piece)
{
    return piece.left() >= 0 && piece.left() + piece.shape().width <= wellWidth
           && piece.bottom() >= 0 && piece.top() <= Fumen::rows;
}

Stack stackOf(const FumenField& field)
{
    Stack stack;
    for (int y = 0; y < Fumen::rows; ++y) {
        std::string letters;
        for (int x = 0; x < wellWidth; ++x)
            letters += fumenLetters[field[cellIndexOf({x, y})]];
        stack.setRow(y, letters);
    }
    return stack;
}

void copyInto(FumenField& field, const Stack& stack)
{
    for (int y = 0; y < Fumen::rows; ++y) {
        for (int x = 0; x < wellWidth; ++x)
            field[cellIndexOf({x, y})] = static_cast<int>(fumenLetters.find(stack.row(y)[x]));
    }
}

// Turns a page's field into the one that the next page starts from.
void finishPage(FumenField& field, const FumenPage& page, int flags)
{
    if (!page.locks)
        return;
    Stack stack = page.stack;
    if (page.piece)
        stack.lock(*page.piece);
    stack.clearFullRows();
    copyInto(field, stack);
    if ((flags & Rises) != 0)
        std::ranges::fill(std::ranges::rotate(field, field.begin() + wellWidth), 0);
    for (int row = 0; row < Fumen::rows && (flags & Mirrors) != 0; ++row)
        std::ranges::reverse(std::span(field).subspan(std::size_t{wellWidth} * row, wellWidth));
}

// Comments are escaped as JavaScript's escape() does it.
QString unescaped(const QString& comment)
{
    static const QRegularExpression escape("%u([0-9A-Fa-f]{4})|%([0-9A-Fa-f]{2})");
    QString text;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(comment)) {
        text += comment.mid(end, match.capturedStart() - end)
                + QChar(match.captured(match.lastCapturedIndex()).toUShort(nullptr, 16));
        end = match.capturedEnd();
    }
    return text + comment.mid(end);
}

QString escaped(const QString& comment)
{
    QString text;
    for (const QChar character : comment) {
        const char16_t code = character.unicode();
        const QString hex = QString::number(code, 16).toUpper();
        if (code < 0x80 && (character.isLetterOrNumber() || QString("@*_+-./").contains(character)))
            text += character;
        else
            text +=
                code <= 0xff ? '%' + hex.rightJustified(2, '0') : "%u" + hex.rightJustified(4, '0');
    }
    return text;
}

class FumenReader {
public:
    explicit FumenReader(std::string digits) : m_digits(std::move(digits)) {}

    bool isAtEnd() const { return m_next >= m_digits.size(); }
    std::size_t position() const { return m_next; }
    bool isCutShort() const { return m_next > m_digits.size(); }

    /// Returns std::nullopt if the page is damaged or cut short.
    std::optional<FumenPage> readPage()
    {
        if (m_pagesWithoutField > 0)
            --m_pagesWithoutField;
        else if (!readField())
            return std::nullopt;

        int action = number(3);
        const auto take = [&](int base) { return std::exchange(action, action / base) % base; };
        const auto kind = kindOfLetter(fumenLetters[take(8)]);
        Piece piece{kind.value_or(PieceKind::I), flippedRotation(take(4))};
        const int cell = take(fieldCells);
        const Cell corner = cornerOffsetOf(piece);
        piece = piece.moved(cell % wellWidth + corner.x - piece.left(),
                            Fumen::rows - 1 - cell / wellWidth + corner.y - piece.bottom());
        const int flags = action;
        if ((flags & HasComment) != 0)
            readComment();
        if (isCutShort() || (kind && !isInField(piece)))
            return std::nullopt;

        FumenPage page{stackOf(m_field), kind ? std::optional(piece) : std::nullopt, m_comment,
                       (flags & DoesNotLock) == 0};
        finishPage(m_field, page, flags);
        return page;
    }

private:
    int number(int digits)
    {
        int value = 0;
        for (int digit = 0; digit < digits; ++digit, ++m_next)
            value |=
                isAtEnd() ? 0 : static_cast<int>(fumenDigits.find(m_digits[m_next])) << 6 * digit;
        return value;
    }

    bool readField()
    {
        for (int cell = 0; cell < fieldCells;) {
            const int run = number(2);
            const int difference = run / fieldCells - noDifference;
            const int length = run % fieldCells + 1;
            if (isCutShort() || cell + length > fieldCells)
                return false;
            for (int& value : std::span(m_field).subspan(cell, length)) {
                value += difference;
                if (value < 0 || value >= std::ssize(fumenLetters))
                    return false;
            }
            cell += length;
            if (length == fieldCells && difference == 0)
                m_pagesWithoutField = number(1);
        }
        return true;
    }

    void readComment()
    {
        const int length = number(2);
        QString text;
        while (text.size() < length && !isCutShort()) {
            for (int group = number(5), count = 0; count < 4; ++count, group /= commentBase)
                text += QChar(' ' + group % commentBase);
        }
        m_comment = unescaped(text.left(length));
    }

    std::string m_digits;
    std::size_t m_next = 0;
    FumenField m_field{};
    int m_pagesWithoutField = 0;
    QString m_comment;
};

class FumenWriter {
public:
    const std::string& digits() const { return m_digits; }

    void writePage(FumenPage page)
    {
        if (page.piece && !isInField(*page.piece))
            page.piece.reset();
        const bool isFirst = m_digits.empty();
        writeField(page.stack);

        const bool hasComment = std::exchange(m_comment, page.comment) != page.comment;
        const int flags = (isFirst ? HasModernColors : 0) | (hasComment ? HasComment : 0)
                          | (page.locks ? 0 : DoesNotLock);
        int action = flags * fieldCells * 4 * 8;
        if (const auto& piece = page.piece) {
            const Cell corner = cornerOffsetOf(*piece);
            const int cell = cellIndexOf({piece->left() - corner.x, piece->bottom() - corner.y});
            action += (cell * 4 + flippedRotation(piece->turns)) * 8
                      + static_cast<int>(fumenLetters.find(letterOf(piece->kind)));
        }
        writeNumber(action, 3);
        if (hasComment)
            writeComment();
        page.stack = stackOf(m_field);
        finishPage(m_field, page, flags);
    }

private:
    void writeNumber(int value, int digits)
    {
        for (int digit = 0; digit < digits; ++digit, value /= fumenBase)
            m_digits += fumenDigits[value % fumenBase];
    }

    void writeField(const Stack& stack)
    {
        const FumenField before = m_field;
        copyInto(m_field, stack);
        const bool isUnchanged = m_field == before;
        if (isUnchanged && m_repeatDigit && m_digits[*m_repeatDigit] != fumenDigits.back()) {
            char& repeats = m_digits[*m_repeatDigit];
            repeats = fumenDigits[fumenDigits.find(repeats) + 1];
            return;
        }
        for (int start = 0, end = 0; start < fieldCells; start = end) {
            const int difference = m_field[start] - before[start];
            while (end < fieldCells && m_field[end] - before[end] == difference)
                ++end;
            writeNumber((difference + noDifference) * fieldCells + end - start - 1, 2);
        }
        m_repeatDigit = isUnchanged ? std::optional(m_digits.size()) : std::nullopt;
        if (isUnchanged)
            writeNumber(0, 1);
    }

    void writeComment()
    {
        const QString text = escaped(m_comment).left(fumenBase * fumenBase - 1);
        writeNumber(static_cast<int>(text.size()), 2);
        for (qsizetype start = 0; start < text.size(); start += 4) {
            int group = 0;
            for (qsizetype index = std::min(start + 4, text.size()) - 1; index >= start; --index)
                group = group * commentBase + text[index].unicode() - ' ';
            writeNumber(group, 5);
        }
    }

    std::string m_digits;
    FumenField m_field{};
    // This is the index of the digit that counts the pages since the field last changed.
    std::optional<std::size_t> m_repeatDigit;
    QString m_comment;
};

QRegularExpressionMatch fumenIn(const QString& text)
{
    static const QRegularExpression start(R"((?<![A-Za-z])[vmd](1[01][05])(?:@|%40))");
    return start.match(text);
}

} // namespace

bool Fumen::isIn(const QString& text)
{
    return fumenIn(text).hasMatch();
}

Result<std::vector<FumenPage>, InputError> Fumen::read(const QString& text)
{
    const QRegularExpressionMatch start = fumenIn(text);
    if (!start.hasMatch())
        return InputError{tr("This is no fumen. One begins with “v115@”.")};
    if (start.captured(1) != "115")
        return InputError{tr("This fumen is of an old version. Only “v115@” can be read.")};

    std::string digits;
    std::vector<std::size_t> wordStarts;
    const QString data = text.mid(start.capturedEnd()).section('&', 0, 0);
    for (const QChar character : QUrl::fromPercentEncoding(data.toUtf8())) {
        if (fumenDigits.find(character.toLatin1()) != std::string_view::npos)
            digits += character.toLatin1();
        else if (character.isSpace())
            wordStarts.push_back(digits.size());
        else if (character != '?')
            break;
    }

    std::vector<FumenPage> pages;
    for (FumenReader reader(digits); pages.empty() || !reader.isAtEnd();) {
        if (pages.size() == mostPages)
            return InputError{tr("This fumen has more than %L1 pages.").arg(mostPages)};
        const bool beginsWord = std::ranges::binary_search(wordStarts, reader.position());
        const auto page = reader.readPage();
        // White space may wrap a fumen, but it may also end one that stands in a sentence.
        if (!page && beginsWord && !pages.empty())
            break;
        if (!page) {
            const QString cause = reader.isCutShort()
                                      ? tr("This fumen is cut short on page %1. Copy all of it.")
                                      : tr("This fumen is damaged on page %1.");
            return InputError{cause.arg(pages.size() + 1)};
        }
        pages.push_back(*page);
    }
    return pages;
}

QString Fumen::write(const std::vector<FumenPage>& pages)
{
    FumenWriter writer;
    for (const FumenPage& page : pages)
        writer.writePage(page);
    return "v115@" + QString::fromStdString(writer.digits());
}

} // namespace baibian::falling
