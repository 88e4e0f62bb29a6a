// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/sliding/row_by_row.h"
#include "engine/sliding/shuffle.h"
#include "support/sliding_examples.h"
#include "support/test_registry.h"

#include <deque>
#include <unordered_map>

namespace baibian::sliding {

namespace {

struct TilesHash {
    std::size_t operator()(const std::vector<Tile>& tiles) const
    {
        return qHashBits(tiles.data(), tiles.size());
    }
};

using Distances = std::unordered_map<std::vector<Tile>, int, TilesHash>;

// Finds each board's distance by a breadth-first search from the goal, stopping at about
// `mostBoards` boards.
Distances distancesFromTheGoal(Size size, std::size_t mostBoards)
{
    std::deque<Board> queue{Board(size)};
    Distances distances{{queue.front().tiles(), 0}};
    for (; !queue.empty() && distances.size() < mostBoards; queue.pop_front()) {
        for (const Direction direction : directions) {
            Board next = queue.front();
            if (next.slide(direction)
                && distances.emplace(next.tiles(), distances[queue.front().tiles()] + 1).second)
                queue.push_back(next);
        }
    }
    return distances;
}

// Searches depth first for a solution within `moves`, pruning only by the Manhattan distance.
bool canBeSolvedIn(int moves, Board& board, int distance, int cameFrom)
{
    if (distance == 0 || distance > moves)
        return distance == 0;
    return std::ranges::any_of(directions, [&](Direction direction) {
        const Size size = board.size();
        const int to = board.blank();
        const int from = size.source(to, direction);
        if (from < 0 || from == cameFrom)
            return false;
        const int home = board.tiles()[from] - 1;
        board.slide(direction);
        const bool solved = canBeSolvedIn(
            moves - 1, board, distance + size.distance(to, home) - size.distance(from, home), to);
        board.slide(opposite(direction));
        return solved;
    });
}

// Runs only OptimalSearch, and returns its solution and the number of boards that it expanded.
OptimalSearch::Result shortestOf(const Board& board, const OptimalSearch& search, int threads = 1)
{
    SearchBudget unlimited;
    OptimalSearch::Result all;
    std::uint64_t nodesBefore = 0;
    for (int moves = search.lowerBound(board); !all.line; moves += 2) {
        const auto result = search.solveIn(moves, board, unlimited, {threads, nodesBefore});
        nodesBefore = result.nodes;
        all = {result.line, all.nodes + result.nodes};
    }
    return all;
}

// Returns a budget that counts polls instead of time, so that a slow machine gets the same results.
SearchBudget budgetOf(int polls)
{
    return SearchBudget([polls]() mutable { return polls-- <= 0; });
}

} // namespace

class TestSlidingSolver : public QObject {
    Q_OBJECT

    PatternTableCache m_tables;

private slots:
    void agreesWithBreadthFirstSearch_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        QTest::addColumn<int>("boards"); // It is 0 where there are too many boards to list.
        QTest::addColumn<int>("longest");
        QTest::newRow("2x2") << 2 << 2 << 12 << 6;
        QTest::newRow("3x2") << 3 << 2 << 360 << 21;
        QTest::newRow("2x3") << 2 << 3 << 360 << 21;
        QTest::newRow("2x4") << 2 << 4 << 20160 << 36;
        QTest::newRow("3x3") << 3 << 3 << 181440 << 31;
        QTest::newRow("5x2") << 5 << 2 << 0 << 0;
        QTest::newRow("2x6") << 2 << 6 << 0 << 0;
        QTest::newRow("4x3") << 4 << 3 << 0 << 0;
        QTest::newRow("3x4") << 3 << 4 << 0 << 0;
        QTest::newRow("4x4") << 4 << 4 << 0 << 0;
    }

    void agreesWithBreadthFirstSearch()
    {
        QFETCH(int, width);
        QFETCH(int, height);
        QFETCH(int, boards);
        const Size size{width, height};
        const Distances distances = distancesFromTheGoal(size, boards > 0 ? 200000 : 60000);
        SearchBudget unlimited;
        const OptimalSearch* search = m_tables.await(size, TableSize::Small, unlimited);

        int longest = 0;
        std::size_t seen = 0;
        for (const auto& entry : distances) {
            const Board board(size, entry.first);
            QVERIFY(board.isSolvable());
            const bool isFarthestYet =
                entry.second > std::exchange(longest, std::max(longest, entry.second));
            if (seen++ % (distances.size() / 400 + 1) != 0 && !isFarthestYet)
                continue;
            const Line line = shortestOf(board, *search).line.value_or(Line());
            QVERIFY(solves(board, line));
            QCOMPARE(std::ssize(line), entry.second);
        }
        if (boards > 0) {
            QCOMPARE(std::ssize(distances), boards);
            QTEST(longest, "longest");
        }
    }

    void exactlyTheReachableBoardsAreCalledSolvable()
    {
        for (const Size size : {Size{2, 2}, Size{3, 2}, Size{2, 3}, Size{2, 4}}) {
            const Distances distances = distancesFromTheGoal(size, 200000);
            std::vector<Tile> tiles = Board(size).tiles();
            std::ranges::sort(tiles);
            do {
                QCOMPARE(Board(size, tiles).isSolvable(), distances.contains(tiles));
            } while (std::ranges::next_permutation(tiles).found);
        }
    }

    void farFromTheGoalItAgreesWithASearchWithoutTables()
    {
        Random random(9);
        for (int round = 0; round < 12; ++round) {
            Board board({4, 4});
            while (board.distance() < 28)
                board.slide(directions.at(random.below(4)));
            int moves = board.distance();
            while (!canBeSolvedIn(moves, board, board.distance(), -1))
                moves += 2;
            SearchBudget unlimited;
            for (const TableSize tableSize : {TableSize::Small, TableSize::Large}) {
                const Line line = shortestOf(board, *m_tables.await({4, 4}, tableSize, unlimited))
                                      .line.value_or(Line());
                QVERIFY(solves(board, line));
                QCOMPARE(std::ssize(line), moves);
            }
        }
    }

    void theLargeTablesStaySmallAndSaveWork()
    {
        SearchBudget unlimited;
        const OptimalSearch& large = *m_tables.await({4, 4}, TableSize::Large, unlimited);
        const OptimalSearch& small = *m_tables.await({4, 4}, TableSize::Small, unlimited);
        QVERIFY(large.tableBytes() <= 40000000);
        Random random(11);
        std::uint64_t nodes = 0;
        std::uint64_t nodesWithSmallTables = 0;
        std::size_t moves = 0;
        for (int round = 0; round < 20; ++round) {
            const Board board = shuffled({4, 4}, random);
            const auto result = shortestOf(board, large);
            QCOMPARE(shortestOf(board, large, 3).line, result.line);
            const auto withSmallTables = shortestOf(board, small);
            QCOMPARE(withSmallTables.line.value_or(Line()).size(),
                     result.line.value_or(Line()).size());
            nodesWithSmallTables += withSmallTables.nodes;
            nodes += result.nodes;
            moves += result.line.value_or(Line()).size();
        }
        QCOMPARE(moves, 1063U);
        QCOMPARE_LT(3 * nodes, nodesWithSmallTables);
#ifdef __GLIBCXX__
        // The count itself depends on how the standard library's sort breaks ties.
        QCOMPARE_LT(nodes, 440000U);
#endif
    }

    void theLongestLineFitsAndThreadsHeedTheBudget()
    {
        const Board hardest({4, 4}, {0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1});
        SearchBudget unlimited;
        const OptimalSearch& search = *m_tables.await({4, 4}, TableSize::Large, unlimited);
        const Line line =
            search.solveIn(80, hardest, unlimited, {2, 1000000}).line.value_or(Line());
        QCOMPARE(line.size(), 80U);
        QVERIFY(solves(hardest, line));

        SearchBudget brief = budgetOf(3);
        const Solution solution = solve(hardest, m_tables, brief, {}, 3);
        QVERIFY(!solution.isShortest && solves(hardest, solution.line));
    }

    void aGaugedBudgetIsUsedUpButNotOverrun()
    {
        Random random(12);
        double share = 0;
        SearchBudget budget = SearchBudget::withProgress([&] { return share += 1e-4; });
        const Board board = shuffled({6, 6}, random);
        const Line line = solve(board, m_tables, budget).line;
        QVERIFY(solves(board, line));
        QVERIFY(line.size() < 240);
        QVERIFY2(share > 0.5 && share < 1.01, qPrintable(QString::number(share)));
    }

    void whatIsRecalledAsShortestIsShortest()
    {
        const Distances distances = distancesFromTheGoal({3, 3}, 200000);
        Random random(10);
        Solver solver;
        Board board = shuffled({3, 3}, random);
        int claims = 0;
        for (int round = 0; round < 300; ++round) {
            board.slide(directions.at(random.below(4)));
            SearchBudget budget = round % 2 == 0 ? SearchBudget() : budgetOf(0);
            const auto advice = solver.advise(board, budget);
            QVERIFY(solves(board, advice.line));
            if (advice.detail.isShortest) {
                ++claims;
                QCOMPARE(std::ssize(advice.line), distances.at(board.tiles()));
            }
        }
        QVERIFY(claims > 150);
    }

    void aMirroredBoardTakesAsManyMoves()
    {
        // These boards are too far from the goal for a breadth-first search, so two searches with
        // different tables are compared.
        Random random(3);
        for (int round = 0; round < 20; ++round) {
            const Board wide = shuffled({4, 3}, random);
            const auto across = [](int cell) { return cell % 4 * 3 + cell / 4; };
            std::vector<Tile> tiles(12);
            for (int cell = 0; cell < 12; ++cell) {
                if (cell != wide.blank())
                    tiles[across(cell)] = static_cast<Tile>(across(wide.tiles()[cell] - 1) + 1);
            }
            SearchBudget unlimited;
            const Solution solution = solve(wide, m_tables, unlimited);
            QVERIFY(solution.isShortest && solves(wide, solution.line));
            QCOMPARE(solve(Board({3, 4}, tiles), m_tables, unlimited).line.size(),
                     solution.line.size());
        }
    }

    void everySizeIsSolvedEvenWithNoBudget()
    {
        Random random(4);
        for (int width = minSide; width <= maxSide; ++width) {
            for (int height = minSide; height <= maxSide; ++height) {
                for (const int polls : {0, 0, 0, 12}) {
                    const Board board = shuffled({width, height}, random);
                    SearchBudget budget = budgetOf(polls);
                    QVERIFY(solves(board, solve(board, m_tables, budget).line));
                }
            }
        }
    }

    void largeBoardsGetShortLines()
    {
        // The limits below are three quarters of the mean length of the hint in Simon Tatham's
        // Fifteen.
        Random random(5);
        for (const auto& [side, most] : {std::pair{5, 176}, {6, 324}, {8, 834}, {10, 1701}}) {
            std::ptrdiff_t sum = 0;
            for (int round = 0; round < 4; ++round) {
                SearchBudget budget = budgetOf(6 * side * side);
                const Solution solution = solve(shuffled({side, side}, random), m_tables, budget);
                QVERIFY(!solution.isShortest);
                sum += std::ssize(solution.line);
            }
            QVERIFY2(sum / 4 <= most, qPrintable(QString::number(sum / 4)));
        }
    }

    void followingHintsAlwaysGetsCloser()
    {
        Random random(6);
        for (const Size size : {Size{4, 4}, Size{5, 5}, Size{7, 2}}) {
            Solver solver;
            Board board = shuffled(size, random);
            for (std::size_t before = SIZE_MAX; !board.isSolved();) {
                // The budget varies from search to search, as it does on a busy machine.
                SearchBudget budget = budgetOf(random.below(3) * 10);
                const Line line = solver.advise(board, budget).line;
                QVERIFY(line.size() < std::exchange(before, line.size()));
                QVERIFY(board.slide(line.front()));
            }
        }
    }

    void aMoveOffTheLineCostsAtMostThatMove()
    {
        Random random(7);
        Solver solver;
        Board board = shuffled({6, 6}, random);
        SearchBudget thorough = budgetOf(200);
        std::size_t before = solver.advise(board, thorough).line.size();
        for (int round = 0; round < 50; ++round) {
            board.slide(directions.at(random.below(4)));
            SearchBudget none = budgetOf(0);
            const Line line = solver.advise(board, none).line;
            QVERIFY(solves(board, line));
            QVERIFY(line.size() <= std::exchange(before, line.size()) + 1);
        }
    }
};

const TestRegistration<TestSlidingSolver> slidingSolverTest;

} // namespace baibian::sliding

#include "tst_sliding_solver.moc"
