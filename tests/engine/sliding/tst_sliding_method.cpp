// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/sliding/beam_search.h"
#include "engine/sliding/method.h"
#include "engine/sliding/notation.h"
#include "engine/sliding/shuffle.h"
#include "engine/sliding/solve_times.h"
#include "engine/sliding/solver.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

namespace baibian::sliding {

using chips::must;
using namespace std::chrono_literals;

class TestSlidingMethod : public QObject {
    Q_OBJECT

private slots:
    void stagesSolveEverySizeAndKeepWhatIsDone()
    {
        Random random(1);
        for (int width = minSide; width <= maxSide; ++width) {
            for (int height = minSide; height <= maxSide; ++height) {
                for (int round = 0; round < 1 + 100 / (width * height); ++round) {
                    Board board = shuffled({width, height}, random);
                    for (const MethodStage& stage : methodStages(board)) {
                        const CellSet finished = finishedCells(board);
                        for (const Direction move : stage.moves())
                            QVERIFY(board.slide(move) && !finished[board.blank()]);
                        QVERIFY(stage.tiles.size() <= 3 && stage.steps.size() <= 4);
                        for (const Tile tile : stage.tiles)
                            QVERIFY(finishedCells(board)[tile - 1] || board.isSolved());
                    }
                    QVERIFY(board.isSolved());
                }
            }
        }
    }

    // The window asks again after every move, so the steps must never lead in a circle.
    void askingAfterEveryMoveReachesTheGoal()
    {
        Random random(2);
        for (const Size size : {Size{3, 2}, Size{2, 4}, Size{3, 3}, Size{4, 4}, Size{5, 4}}) {
            for (int round = 0; round < 30; ++round) {
                Board board = shuffled(size, random);
                int movesLeft = 400;
                for (auto step = nextMethodStep(board); step; step = nextMethodStep(board, step))
                    QVERIFY(board.slide(step->moves.front()) && --movesLeft > 0);
            }
        }
    }

    void aSolvedLeftColumnIsKept()
    {
        const Board board = *parseBoard("1 8 3 7/5 2 15 4/9 0 6 11/13 10 14 12");
        QCOMPARE(finishedCells(board).count(), 4U);
        QCOMPARE(must(nextMethodStep(board)).stageTiles, std::vector<Tile>{2});
    }

    void aStuckTileIsTakenOutFirst()
    {
        const MethodStage stage = methodStages(*parseBoard("1 3 2/4 5 6/8 7 0")).front();
        QCOMPARE(stage.tiles, (std::vector<Tile>{2, 3}));
        QCOMPARE(stage.steps.front().kind, MethodStep::Untangle);
        // Here 3 is not stuck yet, but parking 2 would shut it in.
        QCOMPARE(must(nextMethodStep(*parseBoard("1 2 0/4 3 8/7 5 6"))).kind, MethodStep::Untangle);
    }

    void averagesFollowTheSolversRule()
    {
        const auto average = [](const std::vector<SolveTime>& times, int count = 5) {
            return must(averagesOf(times, count));
        };
        QVERIFY(!averagesOf(std::vector<SolveTime>(4, 1s), 5));
        QCOMPARE(average({10s, 12s, 11s, 30s, 9s}).present, 11s);
        QCOMPARE(average({10s, 12s, 11s, didNotFinish, 9s}).present, 11s);
        const BestAndCurrentAverage twoDnfs =
            average({10s, 12s, 11s, didNotFinish, 9s, didNotFinish});
        QCOMPARE(twoDnfs.present, didNotFinish);
        QCOMPARE(twoDnfs.best, 11s);

        std::vector<SolveTime> hundred(90, 20s);
        hundred.resize(95, 1s);
        hundred.resize(100, didNotFinish);
        QCOMPARE(average(hundred, 100).present, 20s);
        hundred.push_back(didNotFinish);
        QCOMPARE(average(hundred, 100).present, didNotFinish);
    }

    void aRowIsFinishedOnceItStaysSolved()
    {
        std::vector boards{*parseBoard("1 2 3/4 5 0/7 8 6")};
        for (const Direction move : {Direction::Down, Direction::Up, Direction::Up}) {
            boards.push_back(boards.back());
            boards.back().slide(move);
        }
        QCOMPARE(whenRowsWereFinished(boards), (std::vector<std::size_t>{2, 3}));
    }

    void adviceIsRememberedAcrossUndoAndRedo()
    {
        Random random(3);
        Solver solver;
        const auto advise = [&](const Board& board, int polls) {
            SearchBudget budget([&] { return polls-- <= 0; });
            return solver.advise(board, budget).line;
        };
        std::vector boards{shuffled({6, 6}, random)};
        std::vector<Line> lines{advise(boards.back(), 50)};
        for (int move = 0; move < 5; ++move) {
            boards.push_back(boards.back());
            boards.back().slide(lines.back().front());
            lines.push_back(advise(boards.back(), 50));
        }
        for (const int index : {4, 3, 0, 2, 5})
            QCOMPARE(advise(boards[index], 0), lines[index]);
    }

    void onThinBoardsTheBeamComesCloseToTheShortest()
    {
        Random random(4);
        PatternTableCache tables;
        std::size_t shortest = 0;
        std::size_t found = 0;
        for (int round = 0; round < 10; ++round) {
            Board board = shuffled(round % 2 == 0 ? Size{6, 2} : Size{2, 6}, random);
            SearchBudget budget;
            shortest += solve(board, tables, budget).line.size();
            for (const Direction move : beamSearch(board, {500, 1000}, budget).line)
                found += board.slide(move) ? 1 : 0;
            QVERIFY(board.isSolved());
        }
        QVERIFY(100 * found <= 110 * shortest);
    }
};

const TestRegistration<TestSlidingMethod> slidingMethodTest;

} // namespace baibian::sliding

#include "tst_sliding_method.moc"
