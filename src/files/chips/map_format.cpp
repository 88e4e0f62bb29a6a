#include "files/chips/map_format.h"

#include "files/chips/flaw_text.h"

#include <QStringTokenizer>

#include <algorithm>

namespace baibian::chips {
namespace {

struct MapFormat {
    Q_DECLARE_TR_FUNCTIONS(MapFormat)
};

constexpr int side = 6;
constexpr int valueCount = side * side;

bool isQuote(QChar character)
{
    return QStringView(u"\"'“”‘’").contains(character);
}

bool isListMark(QChar character)
{
    return QStringView(u",;，；、").contains(character);
}

bool isSeparator(QChar character)
{
    if (character.isDigit())
        return false;
    return isListMark(character) || character.isSpace() || isQuote(character) || character == u'|'
           || character.category() == QChar::Other_Format;
}

// The values of a line, before its name.
struct Values {
    std::vector<Ground> cells;
    int oddCount = 0;
    QStringView firstOdd;
    int firstOddPlace = 0;

    bool isEmpty() const { return cells.empty() && oddCount == 0; }

    // Tells a level with a slip in it from a title, such as "Level 1" or a row of column numbers.
    bool looksLikeALevel() const
    {
        return std::ssize(cells) >= (oddCount == 0 ? 2 : std::max(side, oddCount));
    }

    void add(QStringView word)
    {
        // Spreadsheets write 1.0, and people leave the commas out.
        QStringView digits = word;
        if (word.size() > 2 && word[1] == u'.' && word.sliced(2).count(u'0') == word.size() - 2)
            digits = word.first(1);
        const auto isBit = [](QChar digit) { return digit.isDigit() && digit.digitValue() <= 1; };
        if (std::ranges::all_of(digits, isBit)) {
            for (const QChar digit : digits)
                cells.push_back(digit.digitValue() == 1 ? Ground::Open : Ground::Fixed);
        } else if (oddCount++ == 0) {
            firstOdd = word;
            firstOddPlace = static_cast<int>(cells.size()) + 1;
        }
    }
};

Values readValues(QStringView text)
{
    Values values;
    for (const auto* start = text.begin(); start != text.end();) {
        const auto* end = std::find_if(start, text.end(), isSeparator);
        if (end != start)
            values.add(QStringView(start, end));
        start = std::find_if_not(end, text.end(), isSeparator);
    }
    return values;
}

Result<Puzzle, QString> toPuzzle(const Values& values)
{
    if (values.oddCount > 0) {
        return MapFormat::tr("value %1 is “%2”, but must be 0 or 1")
            .arg(QString::number(values.firstOddPlace), FlawText::excerpt(values.firstOdd));
    }
    if (values.cells.size() != valueCount) {
        return MapFormat::tr("%n value(s), but a level has %1", nullptr,
                             static_cast<int>(values.cells.size()))
            .arg(valueCount);
    }
    Board board(side, side, Ground::Open);
    for (int index = 0; index < valueCount; ++index)
        board.set({index % side, index / side}, values.cells[index]);
    return makePuzzle(std::move(board), ChipSet::classic());
}

bool hasChinese(QStringView text)
{
    return std::ranges::any_of(text,
                               [](QChar letter) { return letter.script() == QChar::Script_Han; });
}

Name readName(QStringView text, bool isInQuotes)
{
    // Spreadsheets pad a row with empty cells, and double the quotes inside a quoted one.
    while (!text.isEmpty()) {
        const QStringView rest = text.chopped(text.endsWith(u"\"\"") ? 2 : 0);
        if (rest.isEmpty() || !(rest.back().isSpace() || isListMark(rest.back())))
            break;
        text = rest.chopped(1);
    }
    QString name = text.toString();
    if (isInQuotes && !name.isEmpty() && isQuote(name.back()))
        name = name.chopped(1).replace("\"\"", "\"");

    // "1/2" is one name; "Half / 半" and "Half/半" are two.
    qsizetype slash = name.lastIndexOf(" / ") + 1;
    if (slash == 0) {
        slash = std::max(name.lastIndexOf(u'/'), name.lastIndexOf(u'／'));
        if (slash <= 0 || hasChinese(name.first(slash)) || !hasChinese(name.sliced(slash)))
            return Name(name.trimmed());
    }
    return {name.first(slash).trimmed(), name.sliced(slash + 1).trimmed()};
}

} // namespace

Result<Pack, Problem> parseMap(const QString& text)
{
    Pack pack;
    int lineNumber = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++lineNumber;
        const auto* hash =
            std::ranges::find_if(line, [](QChar mark) { return mark == u'#' || mark == u'＃'; });
        const QStringView beforeName(line.begin(), hash);
        const Values values = readValues(beforeName);
        if (values.isEmpty() || (pack.levels.empty() && !values.looksLikeALevel()))
            continue;
        if (pack.levels.size() == maxLevels)
            return Problem{FlawText::tooManyLevels()};

        Name name;
        if (hash != line.end()) {
            const bool isInQuotes = std::ranges::count_if(beforeName, isQuote) % 2 == 1;
            name = readName(QStringView(hash + 1, line.end()), isInQuotes);
        }
        if (name.isTooLong())
            pack.levels.push_back({{}, lineNumber, FlawText::nameTooLong()});
        else
            pack.levels.push_back({name, lineNumber, toPuzzle(values)});
    }
    if (pack.levels.empty())
        return Problem{MapFormat::tr("it is neither a pack nor a map.txt with 36 values a line")};
    return pack;
}

} // namespace baibian::chips
