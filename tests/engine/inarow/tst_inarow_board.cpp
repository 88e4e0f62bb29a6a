// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "support/inarow_examples.h"
#include "support/test_registry.h"

namespace baibian::inarow {

namespace {

// Counts the games from this board that X wins, that O wins, and that are drawn.
void countGames(const Board& board, std::array<int, 3>& games)
{
    if (board.isFinished())
        ++games.at(static_cast<std::size_t>(board.winner().value_or(Mark{2})));
    for (int cell = 0; cell < board.variant().cells() && !board.isFinished(); ++cell) {
        if (Board next = board; next.play(cell))
            countGames(next, games);
    }
}

// Returns the pattern that X would make by playing on the '*' of this row, on a large board.
LinePattern lineAtStar(std::string_view row)
{
    Board board({15, 15, 5});
    for (int x = 0; x < std::ssize(row); ++x) {
        if (row[x] == 'x' || row[x] == 'o')
            board.put(7 * 15 + x, row[x] == 'x' ? Mark::X : Mark::O);
    }
    const SearchBoard position(board);
    return position.line(Mark::X, position.squareOf(7 * 15 + static_cast<int>(row.find('*'))), 0);
}

std::vector<int> viewOf(const SearchBoard& position)
{
    std::vector<int> view{position.evaluation(), static_cast<int>(position.hash()),
                          position.freeCount()};
    for (const Square square : position.squares())
        view.insert(view.end(), {position.moveRater()(square),
                                 static_cast<int>(position.threat(Mark::X, square)),
                                 static_cast<int>(position.threat(Mark::O, square))});
    return view;
}

} // namespace

class TestInarowBoard : public QObject {
    Q_OBJECT

private slots:
    void thereAre255168GamesOfThreeByThree()
    {
        std::array<int, 3> games{};
        countGames(Board({}), games);
        QCOMPARE(games, (std::array{131184, 77904, 46080}));
    }

    void aWinOnTheLastFreeCellIsAWin()
    {
        const Board board = boardAfter({}, {0, 1, 2, 3, 4, 5, 7, 6, 8});
        QCOMPARE(board.markCount(), 9);
        QCOMPARE(board.winner(), Mark::X);
    }

    void aLongerRowWinsAndNoneWrapsAroundTheEdge()
    {
        const Board longer = boardAfter({7, 3, 4}, {0, 7, 1, 8, 3, 14, 4, 15, 2});
        QCOMPARE(longer.winningLine().value_or(WinningLine{}).to, 4);
        QVERIFY(!boardAfter({}, {1, 6, 2, 7, 3}).isFinished());
    }

    void linesHaveTheirGomokuNames()
    {
        QCOMPARE(lineAtStar("..xxx*x"), LinePattern::Five);
        QCOMPARE(lineAtStar(".xxx*."), LinePattern::OpenFour);
        QCOMPARE(lineAtStar("x.x*x.x"), LinePattern::OpenFour);
        QCOMPARE(lineAtStar("xxx*."), LinePattern::Four);
        QCOMPARE(lineAtStar("..xx*.."), LinePattern::WideThree);
        QCOMPARE(lineAtStar("..xx.*."), LinePattern::OpenThree);
        QCOMPARE(lineAtStar("o.xx*.o"), LinePattern::ClosedThree);
        QCOMPARE(lineAtStar("oxxx*o"), LinePattern::Dead);
    }

    void aFieldKeptUpToDateIsLikeANewOneAndKnowsEveryWin()
    {
        std::mt19937 random(1);
        for (const BoardVariant variant : {BoardVariant{3, 3, 3},
                                           {3, 20, 6},
                                           {20, 3, 4},
                                           {9, 7, 5},
                                           {20, 20, 6},
                                           {15, 15, 5, Rule::Standard},
                                           {15, 15, 5, Rule::Renju}}) {
            Board board(variant);
            SearchBoard position(board);
            while (!board.isFinished()) {
                const int cell = anyCell(board, random);
                const Square square = position.squareOf(cell);
                const bool wins = position.threat(board.turn(), square) == Threat::Five;
                if (board.isFree(cell))
                    QCOMPARE(position.isAllowed(board.turn(), square), board.canPlay(cell));
                if (!board.play(cell))
                    continue;
                QCOMPARE(position.cellOf(square), cell);
                QCOMPARE(board.winner().has_value(), wins);
                const std::vector<int> before = viewOf(position);
                position.play(square);
                QCOMPARE(viewOf(position), viewOf(SearchBoard(board)));
                position.takeBack(square);
                QCOMPARE(viewOf(position), before);
                position.play(square);
            }
        }
    }

    void onlyBoardsInPlayAreRead()
    {
        QCOMPARE(parseBoard("x.o/.x./...,3").value_or(Board({})).turn(), Mark::O);
        for (const char* text : {"xx./.../...,3", "o../.../...,3", "xxx/oo./...,3", ".../.../...,4",
                                 "../..,3", ".../../...,3", "X../.../...,3", ""})
            QVERIFY2(!parseBoard(text), text);
    }
};

const TestRegistration<TestInarowBoard> inarowBoardTest;

} // namespace baibian::inarow

#include "tst_inarow_board.moc"
