#include "engine/sliding/shuffle.h"
#include "support/sliding_examples.h"
#include "support/test_registry.h"

#include <QTest>

#include <map>

namespace baibian::sliding {

class TestSlidingBoard : public QObject {
    Q_OBJECT

private slots:
    void nothingWrapsFromOneRowToTheNext()
    {
        Board board = boardOf("1 2 0/3 4 5");
        QVERIFY(!board.slide(Direction::Left));
        QVERIFY(!board.slide(Direction::Down));
        QVERIFY(board.runFrom(3).empty());
        QVERIFY(boardOf("1 2 3/0 4 5").runFrom(2).empty());
        QCOMPARE(boardText(board), "1 2 0/3 4 5");
    }

    void aRunGoesAlongTheBlanksRowOrColumn()
    {
        const Board board = boardOf("1 2 3 4/5 6 7 0/8 9 10 11");
        QCOMPARE(lineText(board.runFrom(4)), "R3");
        QCOMPARE(lineText(board.runFrom(3)), "D");
        QCOMPARE(lineText(board.runFrom(11)), "U");
        for (const int cell : {-1, 0, 7, 12})
            QVERIFY(board.runFrom(cell).empty());
    }

    void movesAreWrittenAsSpeedSolversDo()
    {
        using enum Direction;
        QCOMPARE(lineText({Up, Left, Left, Down}), "UL2D");
        QVERIFY(solves(boardOf("1 2 3/4 0 6/7 5 8"), {Up, Left}));
    }

    void everySolvableBoardButTheGoalIsEquallyLikely()
    {
        constexpr int boards = 359;
        constexpr int each = 100;
        Random random(1);
        std::map<std::string, int> counts;
        for (int round = 0; round < boards * each; ++round)
            ++counts[boardText(shuffled({3, 2}, random))];
        QCOMPARE(std::ssize(counts), boards);
        QVERIFY(!counts.contains("1 2 3/4 5 0"));

        // For a uniform shuffle, Pearson's chi-squared statistic has a mean of 358 and a standard
        // deviation of 27.
        double statistic = 0;
        for (const auto& entry : counts)
            statistic += 1.0 * (entry.second - each) * (entry.second - each) / each;
        QVERIFY(statistic > 260 && statistic < 460);
    }

    void aSeedGivesTheSameBoardEverywhere()
    {
        // This is SplitMix64's published first output for the seed 0.
        QCOMPARE(Random(0).next(), 0xe220a8397b1dcdafU);
        Random random(1);
        QCOMPARE(boardText(shuffled({3, 3}, random)), "3 5 4/1 7 0/2 8 6");
    }

    void anEasyShuffleIsShortAndNeverSolved()
    {
        Random random(2);
        for (const Size size : {Size{2, 2}, Size{3, 2}, Size{4, 4}, Size{10, 2}, Size{10, 10}}) {
            for (int round = 0; round < 100; ++round) {
                const Board board = lightlyShuffled(size, random);
                QVERIFY(board.isSolvable() && !board.isSolved());
                QVERIFY(board.distance() <= easyShuffleLength(size));
            }
        }
    }
};

const TestRegistration<TestSlidingBoard> slidingBoardTest;

} // namespace baibian::sliding

#include "tst_sliding_board.moc"
