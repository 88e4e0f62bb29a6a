#include "files/chips/map_format.h"

#include "files/chips/level_error_text.h"
#include "files/core/input.h"

#include <QRegularExpression>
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

// The cell values on one line of a map.txt, and the first word that is not a valid value.
struct LineValues {
    std::vector<CellType> cells;
    int oddCount = 0;
    QStringView firstOdd;
    int firstOddPlace = 0;

    bool isEmpty() const { return cells.empty() && oddCount == 0; }

    void add(QStringView word)
    {
        // Spreadsheets write a value as 1.0 or 1E+00, and people leave out the commas, so all of
        // these are accepted.
        const auto isBit = [](QChar digit) { return digit.isDigit() && digit.digitValue() <= 1; };
        if (std::ranges::all_of(word, isBit)) {
            for (const QChar digit : word)
                cells.push_back(digit.digitValue() == 1 ? CellType::Open : CellType::Fixed);
            return;
        }
        bool isNumber = false;
        if (const double number = word.toDouble(&isNumber);
            isNumber && (number == 0 || number == 1)) {
            cells.push_back(number == 1 ? CellType::Open : CellType::Fixed);
        } else if (oddCount++ == 0) {
            firstOdd = word;
            firstOddPlace = static_cast<int>(cells.size()) + 1;
        }
    }
};

LineValues readValues(QStringView text)
{
    LineValues values;
    for (const auto* start = text.begin(); start != text.end();) {
        const auto* end = std::find_if(start, text.end(), isSeparator);
        if (end != start)
            values.add(QStringView(start, end));
        start = std::find_if_not(end, text.end(), isSeparator);
    }
    return values;
}

// Tells a mistyped level from a title, such as "Level 1" or a row of column numbers.
bool looksLikeALevel(QStringView text, const LineValues& values)
{
    static const QRegularExpression loneDigit(R"((?<!\w)\d(?!\w))");
    // QStringView::count() checks the whole text again for every match, so only its start is used.
    const QStringView start = text.left(1000);
    const qsizetype bits = text.count(u'0') + text.count(u'1');
    return std::ssize(values.cells) >= (values.oddCount == 0 ? 2 : std::max(side, values.oddCount))
           || bits >= valueCount - side || start.count(loneDigit) >= valueCount / 2;
}

// Returns the index of the '#' that starts the level's name, or the line's length if there is no
// name.
qsizetype whereTheNameStarts(QStringView line)
{
    // A spreadsheet error such as #REF! in the first cell is a wrong value, not the start of a
    // name.
    static const QRegularExpression spreadsheetError(R"(\A"?#[A-Z][A-Z/0]*[!?]?"?[,;\t])");
    const qsizetype from = line.left(2).contains(u'#') && line.contains(spreadsheetError) ? 2 : 0;
    const auto isHash = [](QChar mark) { return mark == u'#' || mark == u'＃'; };
    return std::find_if(line.begin() + from, line.end(), isHash) - line.begin();
}

Result<Puzzle, QString> toPuzzle(const LineValues& values)
{
    if (values.oddCount > 0) {
        return MapFormat::tr("value %1 is “%2”, but must be 0 or 1")
            .arg(QString::number(values.firstOddPlace), excerpt(values.firstOdd));
    }
    if (values.cells.size() != valueCount) {
        return MapFormat::tr("%n value(s), but a level has %1", nullptr,
                             static_cast<int>(values.cells.size()))
            .arg(valueCount);
    }
    Board board(side, side, CellType::Open);
    for (int index = 0; index < valueCount; ++index)
        board.set({index % side, index / side}, values.cells[index]);
    return makePuzzle({std::move(board), ChipSet::classic()});
}

bool hasChinese(QStringView text)
{
    return std::ranges::any_of(text,
                               [](QChar letter) { return letter.script() == QChar::Script_Han; });
}

LocalizedName readName(QStringView text, bool isInQuotes)
{
    // "X / X" means the literal name X. mapLineOf() writes that for names that the rules below
    // would alter.
    const QStringView whole = text.trimmed();
    if (const QString half = whole.first(std::max<qsizetype>(0, whole.size() - 3) / 2).toString();
        whole == half + " / " + half)
        return {half, half};

    // This strips the empty cells with which spreadsheets pad a row.
    while (!text.isEmpty()) {
        const QStringView rest = text.chopped(text.endsWith(u"\"\"") ? 2 : 0);
        if (rest.isEmpty() || !(rest.back().isSpace() || isListMark(rest.back())))
            break;
        text = rest.chopped(1);
    }
    QString name = text.toString();
    if (isInQuotes && !name.isEmpty() && isQuote(name.back()))
        name = name.chopped(1).replace("\"\"", "\"");

    // A slash separates an English and a Chinese name only if Chinese follows it, so "Yes / No"
    // stays one name.
    const qsizetype slash = std::max(name.lastIndexOf(u'/'), name.lastIndexOf(u'／'));
    if (slash > 0) {
        const QString english = name.first(slash).trimmed();
        const QString chinese = name.sliced(slash + 1).trimmed();
        if (hasChinese(chinese) || english == chinese)
            return {english, chinese};
    }
    return LocalizedName(name.trimmed());
}

} // namespace

Result<Pack, InputError> parseMap(const QString& text)
{
    Pack pack;
    int lineNumber = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++lineNumber;
        const QStringView beforeName = line.first(whereTheNameStarts(line));
        const LineValues values = readValues(beforeName);
        const bool isMarkdownFence = line.startsWith(u"```");
        if (values.isEmpty() || isMarkdownFence
            || (pack.levels.empty() && !looksLikeALevel(beforeName, values)))
            continue;
        if (pack.levels.size() == maxLevels)
            return InputError{LevelErrorText::tooManyLevels()};

        LocalizedName name;
        if (beforeName.size() < line.size()) {
            const bool isInQuotes = std::ranges::count_if(beforeName, isQuote) % 2 == 1;
            name = readName(line.sliced(beforeName.size() + 1), isInQuotes);
        }
        if (name.isTooLong())
            pack.levels.push_back({{}, lineNumber, LevelErrorText::nameTooLong()});
        else
            pack.levels.push_back({name, lineNumber, toPuzzle(values)});
    }
    if (pack.levels.empty())
        return InputError{
            MapFormat::tr("it is neither a pack nor a map.txt with 36 values a line")};
    return pack;
}

std::optional<QString> whyNotInMap(const Puzzle& puzzle)
{
    if (puzzle.isTangram())
        return MapFormat::tr("it is a tangram, and map.txt holds only grids");
    if (!puzzle.givenChips().empty())
        return MapFormat::tr("it has given chips, and map.txt holds only loose ones");
    if (&puzzle.chipSet() != ChipSet::classic().get())
        return MapFormat::tr("map.txt holds only levels with the eight classic chips");
    if (const Board& board = puzzle.board(); board.width() != side || board.height() != side)
        return MapFormat::tr("its board is %1×%2, and map.txt holds only 6×6")
            .arg(board.width())
            .arg(board.height());
    if (!puzzle.board().cellsOf(CellType::Absent).empty())
        return MapFormat::tr("its board lacks cells, and map.txt holds only whole boards");
    return std::nullopt;
}

QString mapLineOf(const Puzzle& puzzle, const LocalizedName& name)
{
    QString line;
    for (int index = 0; index < side * side; ++index)
        line += puzzle.board().at({index % side, index / side}) == CellType::Open ? "1," : "0,";
    const QString english = name.text(QLocale::English).simplified();
    const QString chinese = name.text(QLocale::Chinese).simplified();
    const LocalizedName readBack = readName(english, false);
    const bool onceWillDo = chinese == english && readBack.text(QLocale::English) == english;
    if (!english.isEmpty())
        line += " # " + english + (onceWillDo ? QString() : " / " + chinese);
    return line;
}

} // namespace baibian::chips
