// First, or moc trips over <concepts>.
#include <QTest>

#include "support/test_registry.h"
#include "support/tictactoe_examples.h"

namespace baibian::tictactoe {

namespace {

// Won by X, won by O, and drawn.
void countGames(const Board& board, std::array<int, 3>& games)
{
    if (board.isFinished())
        ++games.at(static_cast<std::size_t>(board.winner().value_or(Mark{2})));
    for (int cell = 0; cell < board.variant().cells() && !board.isFinished(); ++cell) {
        if (Board next = board; next.play(cell))
            countGames(next, games);
    }
}

// What X would make on the '*' of a row on a large board.
Line lineAtStar(std::string_view row)
{
    Board board({15, 15, 5});
    for (int x = 0; x < std::ssize(row); ++x) {
        if (row[x] == 'x' || row[x] == 'o')
            board.put(7 * 15 + x, row[x] == 'x' ? Mark::X : Mark::O);
    }
    const Field field(board);
    return field.line(Mark::X, field.spotOf(7 * 15 + static_cast<int>(row.find('*'))), 0);
}

std::vector<int> viewOf(const Field& field)
{
    std::vector<int> view{field.evaluation(), static_cast<int>(field.hash()), field.freeCount()};
    for (const Spot spot : field.spots())
        view.insert(view.end(), {field.promise(spot), static_cast<int>(field.threat(Mark::X, spot)),
                                 static_cast<int>(field.threat(Mark::O, spot))});
    return view;
}

} // namespace

class TestTictactoeBoard : public QObject {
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
        QCOMPARE(longer.strike().value_or(Strike{}).to, 4);
        QVERIFY(!boardAfter({}, {1, 6, 2, 7, 3}).isFinished());
    }

    void linesHaveTheirGomokuNames()
    {
        QCOMPARE(lineAtStar("..xxx*x"), Line::Five);
        QCOMPARE(lineAtStar(".xxx*."), Line::OpenFour);
        QCOMPARE(lineAtStar("x.x*x.x"), Line::OpenFour);
        QCOMPARE(lineAtStar("xxx*."), Line::Four);
        QCOMPARE(lineAtStar("..xx*.."), Line::WideThree);
        QCOMPARE(lineAtStar("..xx.*."), Line::OpenThree);
        QCOMPARE(lineAtStar("o.xx*.o"), Line::ClosedThree);
        QCOMPARE(lineAtStar("oxxx*o"), Line::Dead);
    }

    void aFieldKeptUpToDateIsLikeANewOneAndKnowsEveryWin()
    {
        std::mt19937 random(1);
        for (const Variant variant :
             {Variant{3, 3, 3}, {3, 20, 6}, {20, 3, 4}, {9, 7, 5}, {20, 20, 6}}) {
            Board board(variant);
            Field field(board);
            while (!board.isFinished()) {
                const int cell = anyCell(board, random);
                const Spot spot = field.spotOf(cell);
                const bool wins = field.threat(board.turn(), spot) == Threat::Five;
                if (!board.play(cell))
                    continue;
                QCOMPARE(field.cellOf(spot), cell);
                QCOMPARE(board.winner().has_value(), wins);
                const std::vector<int> before = viewOf(field);
                field.play(spot);
                QCOMPARE(viewOf(field), viewOf(Field(board)));
                field.takeBack(spot);
                QCOMPARE(viewOf(field), before);
                field.play(spot);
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

const TestRegistration<TestTictactoeBoard> tictactoeBoardTest;

} // namespace baibian::tictactoe

#include "tst_tictactoe_board.moc"
