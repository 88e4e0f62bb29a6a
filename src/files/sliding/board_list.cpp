#include "files/sliding/board_list.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringTokenizer>

#include <algorithm>

// A line such as "1 2 3 0" may be a whole 2×2 board, or the first row of a larger one. The next
// line decides it. The rows of one board have no number in common, while any two whole boards share
// at least 0, 1, 2 and 3. So a line continues the board above it if it is about as long as the row
// above and most of its numbers are new. A mistyped tile then gives one invalid board, and never a
// smaller valid one.
namespace baibian::sliding {
namespace {

struct BoardListText {
    Q_DECLARE_TR_FUNCTIONS(BoardListText)
};

// One line of the text, without its comment and its label.
struct TextLine {
    int number = 0;
    QString text;
    Result<BoardParser::Rows, QString> rows;
    bool followsGap = false;

    bool isOneRow() const { return rows && rows->size() == 1 && rows->first().size() <= maxSide; }
    const QStringList& words() const { return rows->first(); }
    bool resemblesTiles() const
    {
        if (!rows || rows->size() != 1)
            return BoardParser::resemblesBoard(text);
        const auto isTile = [](const QString& word) {
            return word.toUInt() > 0 || word == u"0" || BoardParser::isBlankSymbol(word);
        };
        return (words().size() > 1 && std::ranges::all_of(words(), isTile))
               || BoardParser::resemblesBoard(text);
    }
};

QString withoutAnnotations(QStringView line)
{
    static const QRegularExpression comment(R"(\s#|#\D|%|\A\s*+//)");
    // A label is "#1", or "1.", "1)", "Board 1:" or "3x3:" before more digits and no more words.
    static const QRegularExpression label(
        R"(\A\s*+(?:#\d++:?\s|(?:\p{L}++\s*+)?\d++(?:x\d++)?(?::|[.)]\s)(?!.*\p{L}{2})(?=.*\d)))");
    static const QRegularExpression separatedTiles(R"(\d[ ,]++\S)");
    // Solvers write the moves, such as "R2DL", on the line after their board.
    static const QRegularExpression moves(R"(\A\s*+(?:[UDLR]\d*+\s*+)++\z)");

    // A longer line is left as it is, and will be refused unless it is mostly spaces.
    QString content = line.left(line.indexOf(u" #")).toString();
    if (content.size() > BoardParser::maxLength)
        return content.startsWith(u'#') || content.contains(moves) ? QString() : content;
    content = content.left(content.indexOf(comment)).remove(label);
    if (content.contains(moves))
        return {};
    // Two slashes begin a comment, unless they separate the rows of a valid board.
    if (content.contains(u"//") && !BoardParser::read(content))
        content.truncate(content.indexOf(u"//"));

    // Published lists give the length of the solution after a tab.
    const qsizetype tab = content.lastIndexOf(u'\t');
    const QString tiles = content.left(tab);
    bool endsInNumber = false;
    content.mid(tab + 1).toUInt(&endsInNumber);
    return tab > 0 && endsInNumber && tiles.section(u'\t', -1).contains(separatedTiles) ? tiles
                                                                                        : content;
}

// Collects the lines of one board at a time.
class BoardCollector {
public:
    void add(const TextLine& line)
    {
        if (continuesBoard(line)) {
            m_lines.push_back(line);
            return;
        }
        const bool followsDrawing = m_lines.size() > 1;
        if (!holdsOnlyASize(line))
            finishBoard();
        else
            m_size = std::exchange(m_lines, {}).front();

        static const QRegularExpression moves(R"(\A[UDLR\d\s]++\z)");
        if (line.resemblesTiles() || sizeOf(line))
            m_lines.push_back(line);
        else if (!m_boards.empty() && !(followsDrawing && line.text.contains(moves)))
            m_prose.push_back(line);
    }

    bool isEmpty() const { return m_boards.empty() && m_lines.empty(); }
    std::size_t count() const { return m_boards.size() + m_prose.size(); }

    std::vector<ParsedBoard> finish()
    {
        finishBoard();
        listProseAsInvalid();
        return std::move(m_boards);
    }

private:
    // Reads "4", "4 4" or "4x4". The height is 0 if only one number is given.
    static std::optional<Size> sizeOf(const TextLine& line)
    {
        static const QRegularExpression pattern(R"(\A([2-9]|10)(?: ?[xX×* ,] ?([2-9]|10))?\z)");
        const auto match = pattern.match(line.text.simplified());
        return match.hasMatch()
                   ? std::optional(Size{match.captured(1).toInt(), match.captured(2).toInt()})
                   : std::nullopt;
    }

    // Whether the one line collected so far gives the size of a board that begins with `next`.
    bool holdsOnlyASize(const TextLine& next) const
    {
        const auto size = m_lines.size() == 1 && !m_size ? sizeOf(m_lines.front()) : std::nullopt;
        if (!size || !next.rows || next.rows->isEmpty() || !next.resemblesTiles())
            return false;
        if (const auto nextSize = sizeOf(next); nextSize && nextSize->height == 0)
            return false;
        // Two different numbers above a row of two are the first row of a narrow board.
        const bool mayBeRow =
            size->height != 0 && size->height != size->width && m_lines.front().words().size() == 2;
        return !mayBeRow || next.words().size() != 2;
    }

    bool continuesBoard(const TextLine& line) const
    {
        if (m_lines.empty() || !line.isOneRow() || !m_lines.back().isOneRow()
            || holdsOnlyASize(line))
            return false;
        const QStringList& words = line.words();
        QSet<QString> seen;
        for (const TextLine& above : m_lines)
            seen.unite({above.words().begin(), above.words().end()});
        const auto repeats =
            std::ranges::count_if(words, [&](const QString& word) { return seen.contains(word); });
        if (2 * repeats > words.size() || m_lines.size() > maxSide)
            return false;

        // A faulty row still belongs to the rows directly above it, which are not a board alone.
        const bool hasSeveralRows = m_lines.size() > 1;
        const bool beginsWithNewTile =
            words.first().front().isDigit() && !seen.contains(words.first());
        if (hasSeveralRows && !line.followsGap && beginsWithNewTile && !sizeOf(line)
            && !BoardParser::fromRows(*line.rows))
            return true;

        const qsizetype widthChange = std::abs(words.size() - m_lines.back().words().size());
        if (widthChange > 1 || words.size() < minSide
            || (!line.resemblesTiles() && !beginsWithNewTile))
            return false;
        // A valid board ends before a row of another width. It also ends at an empty line, unless
        // every row is followed by one.
        const bool isDoubleSpaced =
            (!hasSeveralRows || m_lines.back().followsGap) && repeats == 0 && widthChange == 0;
        const bool mayEnd = line.followsGap ? !isDoubleSpaced : hasSeveralRows && widthChange > 0;
        return !mayEnd || !collectedBoard();
    }

    Result<Board, QString> collectedBoard() const
    {
        if (!m_lines.front().rows)
            return m_lines.front().rows.error();
        BoardParser::Rows rows;
        for (const TextLine& line : m_lines)
            rows += *line.rows;

        const Size size = m_size ? sizeOf(*m_size).value_or(Size()) : Size{0, 0};
        if (rows.size() == 1 && rows.first().size() == size.cells() && m_size
            && m_size->words().size() != 2) {
            const QStringList tiles = rows.takeFirst();
            for (int row = 0; row < size.height; ++row)
                rows.append(tiles.sliced(qsizetype{row} * size.width, size.width));
        }
        auto board = BoardParser::fromRows(rows);
        // Rows without a blank may be the top of a larger board, so only a square is accepted.
        const auto hasHighestNumber = [&](const QStringList& row) {
            return row.contains(QString::number(board->size().cells()));
        };
        if (board && m_lines.size() > 1 && !m_size && board->size().width != board->size().height
            && std::ranges::any_of(rows, hasHighestNumber))
            return BoardListText::tr("it has no blank, or rows are missing; write the blank as 0");
        // A single number that is not the width of the first row may be the number of boards.
        const bool isCount =
            size.height == 0 && (rows.isEmpty() || rows.first().size() != size.width);
        const int height = size.height == 0 ? size.width : size.height;
        if (board && m_size && !isCount && board->size() != Size{size.width, height}
            && board->size() != Size{height, size.width}) {
            return BoardListText::tr("its size is given as %1, but it has %2 columns and %3 rows")
                .arg(m_size->text.simplified())
                .arg(board->size().width)
                .arg(board->size().height);
        }
        return board;
    }

    void finishBoard()
    {
        if (m_lines.empty())
            return;
        // Words above a board of several lines are its title.
        if (m_lines.size() > 1 && !m_prose.empty())
            m_prose.pop_back();
        listProseAsInvalid();
        m_boards.push_back({m_size.value_or(m_lines.front()).number, collectedBoard()});
        m_lines.clear();
        m_size.reset();
    }

    // Lists the lines of words between boards as invalid, since they may be mistyped boards.
    void listProseAsInvalid()
    {
        for (const TextLine& line : std::exchange(m_prose, {}))
            m_boards.push_back(
                {line.number, line.rows ? BoardParser::fromRows(*line.rows) : line.rows.error()});
    }

    std::vector<ParsedBoard> m_boards;
    std::vector<TextLine> m_prose;
    std::optional<TextLine> m_size;
    std::vector<TextLine> m_lines;
};

} // namespace

Result<std::vector<ParsedBoard>, InputError> readBoardList(const QString& text)
{
    const InputError tooMany{
        BoardListText::tr("it holds more than the limit of %L1 boards").arg(maxBoards)};
    BoardCollector collector;
    int number = 0;
    bool followsGap = false;
    for (const QStringView line : qTokenize(text, u'\n')) {
        ++number;
        const auto isWord = [](QChar mark) { return mark.isLetterOrNumber(); };
        const bool isFence = line.startsWith(u"```");
        const QString content =
            isFence || std::ranges::none_of(line, isWord) ? QString() : withoutAnnotations(line);
        if (std::ranges::none_of(content, isWord)) {
            followsGap = followsGap || line.trimmed().isEmpty();
            continue;
        }
        // A long text without numbers is skipped quickly.
        if (collector.isEmpty()
            && std::ranges::none_of(content, [](QChar mark) { return mark.isDigit(); }))
            continue;
        collector.add(
            {number, content, BoardParser::rowsOf(content), std::exchange(followsGap, false)});
        if (collector.count() > maxBoards)
            return tooMany;
    }

    std::vector<ParsedBoard> boards = collector.finish();
    if (boards.size() > maxBoards)
        return tooMany;
    if (boards.empty())
        return InputError{BoardListText::tr("it holds no board such as 1 2 3/4 0 6/7 5 8")};
    return boards;
}

} // namespace baibian::sliding
