#include "files/chips/figures_format.h"

#include "files/chips/level_error_text.h"
#include "files/core/input.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace baibian::chips {
namespace {

struct FiguresFormat {
    Q_DECLARE_TR_FUNCTIONS(FiguresFormat)
};

constexpr int chipsInAFigure = 7;
constexpr int numbersOfAChip = 5;
constexpr int numbersBeforeAFigure = 3;

// Reads the words of a text one at a time, since a file may hold millions.
class WordReader {
public:
    explicit WordReader(QStringView text) : m_rest(text) { advance(); }

    bool atEnd() const { return m_word.isEmpty(); }
    bool atChip() const { return m_word.compare(u"p", Qt::CaseInsensitive) == 0; }
    int line() const { return m_line; }

    /// Takes up to `count` words, stopping at the "p" that starts a chip.
    QList<QStringView> take(int count)
    {
        QList<QStringView> words;
        for (; words.size() < count && !atEnd() && !atChip(); advance())
            words.append(m_word);
        return words;
    }

    void advance()
    {
        m_rest = m_rest.sliced(m_word.size());
        for (; !m_rest.isEmpty() && m_rest.front().isSpace(); m_rest = m_rest.sliced(1))
            m_line += m_rest.front() == u'\n' ? 1 : 0;
        m_word =
            m_rest.first(std::ranges::find_if(m_rest, [](QChar letter) { return letter.isSpace(); })
                         - m_rest.begin());
    }

private:
    QStringView m_rest;
    QStringView m_word;
    int m_line = 1;
};

struct FigureChip {
    int kind;
    Polygon corners;
};

Result<FigureChip, QString> readFigureChip(const QList<QStringView>& words)
{
    if (words.size() < numbersOfAChip)
        return FiguresFormat::tr("a chip needs five numbers after its “p”");
    std::vector<double> numbers;
    for (const QStringView word : words) {
        bool isNumber = false;
        // A decimal comma is accepted, because old versions of gTans wrote numbers in the user's
        // locale.
        numbers.push_back(word.toString().replace(u',', u'.').toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back()))
            return FiguresFormat::tr("“%1” is not a number").arg(excerpt(word));
    }
    const std::vector<Chip>& chips = ChipSet::tangram()->chips();
    const auto chip =
        std::ranges::find(chips, numbers[0], [](const Chip& each) { return 1.0 * each.kind; });
    if (chip == chips.end())
        return FiguresFormat::tr("there is no chip of type %1").arg(excerpt(words[0]));

    // gTans mirrors a chip first, and then turns it anticlockwise in units of 1/65,536 of a turn.
    const double angle = 2 * std::numbers::pi * numbers[4] / 65'536;
    FigureChip placed{chip->kind, chip->outline.front()};
    for (Point& corner : placed.corners) {
        const double x = numbers[1] == 1 ? -corner.x : corner.x;
        corner = {numbers[2] + x * std::cos(angle) + corner.y * std::sin(angle),
                  numbers[3] - x * std::sin(angle) + corner.y * std::cos(angle)};
    }
    return placed;
}

// Reads one figure. It consumes all of the figure's words even after an error, so that the next
// figure can be read.
Result<Puzzle, QString> readFigure(WordReader& words)
{
    std::vector<Polygon> polygons;
    std::vector<int> stock = ChipSet::tangram()->stock();
    QString fault;
    int count = 0;
    for (; words.atChip(); ++count) {
        words.advance();
        const auto chip = readFigureChip(words.take(numbersOfAChip));
        if (chip && count < chipsInAFigure) {
            polygons.push_back(chip->corners);
            --stock[chip->kind];
        } else if (!chip && fault.isEmpty()) {
            fault = chip.error();
        }
    }
    if (!fault.isEmpty())
        return fault;
    if (count != chipsInAFigure)
        return FiguresFormat::tr("the figure has %n chip(s) instead of 7", nullptr, count);
    if (std::ranges::min(stock) < 0)
        return FiguresFormat::tr("its seven chips are not those of a tangram");
    return makePuzzle(polygons, std::nullopt);
}

} // namespace

bool looksLikeFigures(QStringView text)
{
    return text.trimmed().startsWith(u"gTans", Qt::CaseInsensitive);
}

Result<Pack, InputError> parseFigures(const QString& text)
{
    WordReader words(text);
    const QList<QStringView> header = words.take(3);
    if (header.value(1).compare(u"v1.0", Qt::CaseInsensitive) != 0)
        return InputError{FiguresFormat::tr("only figures of “gTans v1.0” can be read"), 1};

    Pack pack;
    while (!words.atEnd()) {
        if (std::ssize(pack.levels) == maxLevels)
            return InputError{LevelErrorText::tooManyLevels()};
        const int line = words.line();
        while (!words.take(numbersBeforeAFigure).isEmpty()) {
        }
        pack.levels.push_back({{}, line, readFigure(words)});
    }
    if (pack.levels.empty())
        return InputError{LevelErrorText::noLevels()};
    if (const int promised = header.value(2).toInt(); promised > std::ssize(pack.levels)) {
        pack.levels.push_back({{},
                               words.line(),
                               FiguresFormat::tr("the file ends after %1 of its %2 figures")
                                   .arg(pack.levels.size())
                                   .arg(promised)});
    }
    return pack;
}

} // namespace baibian::chips
