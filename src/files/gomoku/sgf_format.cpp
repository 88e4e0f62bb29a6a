#include "files/gomoku/sgf_format.h"

#include "files/core/input.h"

#include <QRegularExpression>

namespace baibian::gomoku {
namespace {

struct SgfProperty {
    QString name;
    QString value;
    int line = 0;
};
using SgfProperties = QList<SgfProperty>;

// Reads the text from bracket to bracket, and keeps the known properties of each game's main line.
class SgfScanner {
public:
    explicit SgfScanner(const QString& text) : m_text(text) {}

    int line() const { return m_line; }

    /// Skips to the next game, and returns false if there is none.
    bool findGame()
    {
        while (m_next < m_text.size() && m_text[m_next] != '(')
            take();
        return m_next < m_text.size();
    }

    Result<SgfProperties, InputError> readGame()
    {
        const int firstLine = m_line;
        SgfProperties properties;
        // The main line ends at the first ")".
        bool isMainLine = true;
        bool isNameComplete = false;
        QString name;
        for (int depth = 0; m_next < m_text.size();) {
            const QChar letter = take();
            if (letter == '(' && ++depth > SgfFormat::maxNesting)
                return InputError{SgfFormat::tr("its variations are nested more than %L1 deep")
                                      .arg(SgfFormat::maxNesting),
                                  m_line};
            if (letter == ')' && --depth == 0)
                return properties;
            isMainLine = isMainLine && letter != ')';
            if (letter >= 'A' && letter <= 'Z'
                && (std::exchange(isNameComplete, false) || name.size() > 2))
                name = letter;
            else if (letter >= 'A' && letter <= 'Z')
                name += letter;
            if (letter != '[')
                continue;
            isNameComplete = true;
            SgfProperty property{name, {}, m_line};
            if (!readValue(property.value))
                return InputError{SgfFormat::tr("a “[” is never closed"), property.line};
            if (isMainLine && properties.size() < mostProperties && isKnown(name))
                properties.append(property);
        }
        return InputError{SgfFormat::tr("the game that begins here is cut short"), firstLine};
    }

private:
    /// This is more than a full board needs, so a longer game fails at one of its moves.
    static constexpr int mostProperties = 2000;
    static constexpr int longestValue = 200;

    static bool isKnown(const QString& name)
    {
        static const QStringList known{"B",  "W",  "AB", "AW", "PL", "GM",
                                       "SZ", "RU", "PB", "PW", "KM"};
        return known.contains(name);
    }

    QChar take()
    {
        m_line += m_text[m_next] == '\n' ? 1 : 0;
        return m_text[m_next++];
    }

    bool readValue(QString& value)
    {
        while (m_next < m_text.size()) {
            QChar letter = take();
            if (letter == ']')
                return true;
            if (letter == '\\' && m_next < m_text.size())
                letter = take();
            if (value.size() < longestValue)
                value += letter;
        }
        return false;
    }

    const QString& m_text;
    qsizetype m_next = 0;
    int m_line = 1;
};

std::optional<QPoint> sgfPointOf(QStringView value)
{
    const QString letters = value.trimmed().toString().toLower();
    if (letters.size() != 2 || !letters[0].isLetter() || !letters[1].isLetter())
        return std::nullopt;
    return QPoint(letters[0].unicode() - 'a', letters[1].unicode() - 'a');
}

void applySgfProperty(const SgfProperty& property, RecordBuilder& builder)
{
    const auto& [name, value, line] = property;
    const Mark mark =
        (name == u"PL" ? value.trimmed().toUpper() : name).endsWith('B') ? Mark::X : Mark::O;
    const bool isMove = name == u"B" || name == u"W";
    if (name == u"PL")
        builder.setTurn(mark);
    // An empty move is a pass, with which some programs end a game.
    if ((!isMove && name != u"AB" && name != u"AW") || value.isEmpty())
        return;

    // Set-up stones may be given as a rectangle, by two of its corners.
    const auto first = sgfPointOf(isMove ? value : value.section(':', 0, 0));
    const auto last = sgfPointOf(value.section(':', -1));
    if (!first || !last) {
        builder.fail(SgfFormat::tr("“%1” is not a point such as hh").arg(excerpt(value)), line);
    } else if (isMove) {
        builder.play(*first, line, mark);
    } else {
        for (int y = first->y(); y <= last->y() && !builder.hasFailed(); ++y) {
            for (int x = first->x(); x <= last->x() && !builder.hasFailed(); ++x)
                builder.setUp({x, y}, mark, line);
        }
    }
}

ParsedGame sgfGameOf(const SgfProperties& properties, std::optional<Rule> rule, int line)
{
    const auto find = [&](const char* name, const QString& usual) {
        const auto found = std::ranges::find(properties, name, &SgfProperty::name);
        return found != properties.end() ? SgfProperty{name, found->value.simplified(), found->line}
                                         : SgfProperty{name, usual, line};
    };
    // Some gomoku programs leave GM out, as Go programs do. Only Go has a komi.
    if (const SgfProperty game = find("GM", find("KM", {}).value.isEmpty() ? "4" : "1");
        game.value != u"4") {
        const QString cause = game.value == u"1"
                                  ? SgfFormat::tr("it is a game of Go, and not of gomoku")
                                  : SgfFormat::tr("it is not a game of gomoku, which has GM[4]");
        return {line, InputError{cause, game.line}};
    }
    const SgfProperty named = find("RU", "0");
    if (!rule)
        rule = RecordBuilder::ruleNamed(named.value.isEmpty() ? "0" : named.value);
    if (!rule)
        return {line, InputError{SgfFormat::tr("its rule “%1” is not freestyle, standard or renju")
                                     .arg(excerpt(named.value)),
                                 named.line}};

    const SgfProperty size = find("SZ", "15");
    const int side = size.value.section(':', 0, 0).toInt();
    RecordBuilder builder(side == size.value.section(':', -1).toInt() ? side : 0, *rule, size.line);
    // PL comes last, since every set-up stone makes the builder guess whose turn it is.
    SgfProperties ordered = properties;
    const auto firstMove = std::ranges::find_if(
        ordered, [](const SgfProperty& each) { return each.name.size() == 1; });
    std::stable_partition(ordered.begin(), firstMove,
                          [](const SgfProperty& each) { return each.name != u"PL"; });
    for (const SgfProperty& property : std::as_const(ordered))
        applySgfProperty(property, builder);
    return {line, builder.result(), find("PB", {}).value, find("PW", {}).value};
}

} // namespace

bool SgfFormat::matches(const QString& text)
{
    static const QRegularExpression start(R"(\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()]))");
    return start.match(text.left(4000)).hasMatch() && !text.left(100).trimmed().startsWith('{');
}

ParsedGames SgfFormat::read(const QString& text, std::optional<Rule> rule)
{
    std::vector<ParsedGame> games;
    for (SgfScanner scanner(text); scanner.findGame();) {
        const int line = scanner.line();
        if (std::ssize(games) == GameRecordCodec::maxGames)
            return GameRecordCodec::tooManyGames(line);
        const auto properties = scanner.readGame();
        if (!properties) {
            games.push_back({line, properties.error()});
            break;
        }
        // Parentheses in the text between two games hold no property, and are skipped.
        if (!properties->isEmpty())
            games.push_back(sgfGameOf(*properties, rule, line));
    }
    if (games.empty())
        return InputError{tr("it has no game")};
    return games;
}

QString SgfFormat::write(const GameRecord& game, const QStringList& names)
{
    const int side = game.side();
    const auto point = [side](int cell) {
        return QString("[%1%2]").arg(QChar('a' + cell % side)).arg(QChar('a' + cell / side));
    };
    const auto letter = [](Mark mark) { return QString(mark == Mark::X ? "B" : "W"); };
    const QStringList ruleNames{"Freestyle", "Standard", "Renju"};
    QString text = QString("(;FF[4]GM[4]CA[UTF-8]SZ[%1]RU[%2]")
                       .arg(side)
                       .arg(ruleNames[static_cast<int>(game.start.variant().rule)]);
    for (const Mark mark : {Mark::X, Mark::O}) {
        if (QString name = names.value(static_cast<int>(mark)); !name.isEmpty())
            text += 'P' + letter(mark) + '[' + name.replace('\\', "\\\\").replace(']', "\\]") + ']';
        QString stones;
        for (int cell = 0; cell < game.start.variant().cells(); ++cell)
            stones += game.start.at(cell) == mark ? point(cell) : QString();
        text += stones.isEmpty() ? QString() : 'A' + letter(mark) + stones;
    }
    if (game.start.markCount() > 0 || game.start.turn() != Mark::X)
        text += "PL[" + letter(game.start.turn()) + ']';
    for (std::size_t index = 0; index < game.moves.size(); ++index)
        text += ';' + letter(game.moverOf(index)) + point(game.moves[index]);
    return text + ')';
}

} // namespace baibian::gomoku
