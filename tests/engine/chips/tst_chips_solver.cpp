#include "engine/chips/grid_placement.h"
#include "engine/chips/solutions.h"
#include "engine/core/text.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>

namespace baibian::chips {

namespace {

// A solution lists the cells that each chip covers, as bits. Boards here have at most 64 cells.
using Solution = std::vector<std::uint64_t>;

std::uint64_t maskOf(const Board& board, const std::vector<Cell>& cells, Cell corner = {})
{
    std::uint64_t mask = 0;
    for (const Cell cell : cells) {
        if (board.at(corner + cell) != CellType::Open)
            return 0;
        mask |= std::uint64_t{1} << board.indexOf(corner + cell);
    }
    return mask;
}

// Finds all solutions independently of the solver, by trying each chip in every place where it
// fits.
class BruteForce {
public:
    explicit BruteForce(const Puzzle& puzzle)
    {
        const Board& board = puzzle.board();
        for (const Chip& chip : puzzle.chipSet().chips()) {
            std::set<std::uint64_t> places;
            for (const Orientation orientation : Orientation::all()) {
                const Shape shape = chip.shape.oriented(orientation);
                for (int index = 0; index < board.size(); ++index)
                    places.insert(maskOf(board, shape.cells(),
                                         {index / board.width(), index % board.width()}));
            }
            places.erase(0);
            m_places.emplace_back(places.begin(), places.end());
        }
        place(0);
    }

    const std::vector<Solution>& solutions() const { return m_solutions; }

private:
    void place(std::uint64_t covered)
    {
        if (m_partial.size() == m_places.size()) {
            m_solutions.push_back(m_partial);
            return;
        }
        for (const std::uint64_t mask : m_places[m_partial.size()]) {
            if ((mask & covered) != 0)
                continue;
            m_partial.push_back(mask);
            place(covered | mask);
            m_partial.pop_back();
        }
    }

    std::vector<std::vector<std::uint64_t>> m_places;
    Solution m_partial;
    std::vector<Solution> m_solutions;
};

std::string rectangle(int width, int height)
{
    return join(std::vector(height, std::string(width, '.')), '/');
}

std::ptrdiff_t mostThatCanStay(const Position& position, const std::vector<Solution>& solutions)
{
    const Puzzle& puzzle = position.puzzle();
    std::ptrdiff_t most = 0;
    for (const Solution& solution : solutions) {
        most =
            std::max(most, std::ranges::count_if(position.chipsThatAre(Fit::Placed), [&](int chip) {
                         return solution[chip]
                                == maskOf(puzzle.board(),
                                          cellsUnder(puzzle.chip(chip), position.state(chip).pose));
                     }));
    }
    return most;
}

// Places chips at random, and leaves one or two more lying on the board where they do not fit.
Position withRandomChips(Position position, int placed, std::mt19937& random)
{
    for (int tries = 0; tries < 500 && std::ssize(position.chipsThatAre(Fit::Placed)) < placed;
         ++tries) {
        const Move move = randomMove(position, random);
        if (position.landing(move.chip, move.pose))
            position = must(position.after(move));
    }
    return must(position.after(randomMove(position, random)));
}

} // namespace

class TestChipsSolver : public QObject {
    Q_OBJECT

private slots:
    void countsKnownBoards()
    {
        QCOMPARE(solutionCount(letterE()), 67U);
        QCOMPARE(solutionCount(puzzleOf("....../..#.../.###../..#.../.###../......")), 51U);
        QCOMPARE(solutionCount(puzzleOf("....../.####./..##../..##../....../......")), 86U);
        QCOMPARE(solutionCount(puzzleOf("..#.#./...#../.....#/....../.#...#/#.....", "dice")), 11U);
        QCOMPARE(solutionCount(puzzleOf(rectangle(20, 3), "pentominoes")), 8U);
        QCOMPARE(solutionCount(puzzleOf(rectangle(3, 20), "pentominoes"), Counting::Distinct), 2U);
        QCOMPARE(solutionCount(puzzleOf(rectangle(15, 4), "pentominoes"), Counting::Distinct),
                 368U);
    }

    void identicalChipsAreInterchangeable()
    {
        const auto dominoes = [](int number) {
            return join(std::vector<std::string>(number, "##"), ' ');
        };
        QCOMPARE(solutionCount(puzzleOf(rectangle(4, 4), dominoes(8))), 36U);
        // Some of these tilings are symmetric, so dividing the total by eight would give a wrong
        // count.
        QCOMPARE(solutionCount(puzzleOf(rectangle(4, 4), dominoes(8)), Counting::Distinct), 9U);
        QCOMPARE(solutionCount(puzzleOf(rectangle(2, 2), "## #/#")), 2U);
    }

    void searchesBoardsOfMoreThan64Cells()
    {
        // A tiling is a sequence of flat bars and blocks of four upright bars, so a(n) = a(n-1) +
        // a(n-4).
        QCOMPARE(solutionCount(
                     puzzleOf(rectangle(20, 4), join(std::vector<std::string>(20, "####"), ' '))),
                 345U);
        QCOMPARE(
            solutionCount(puzzleOf(rectangle(20, 20),
                                   join(std::vector<std::string>(20, std::string(20, '#')), ' '))),
            2U);
    }

    void agreesWithBruteForce()
    {
        std::mt19937 random(2);
        std::set<Verdict> verdicts;
        for (int board = 0; board < 16; ++board) {
            const Puzzle puzzle = randomClassicPuzzle(random);
            const BruteForce brute(puzzle);
            QCOMPARE(solutionCount(puzzle), brute.solutions().size());

            for (int round = 0; round < 28; ++round) {
                const Position position = withRandomChips(Position(puzzle), round % 7, random);
                const auto advice = adviceFor(position);
                verdicts.insert(advice.verdict);
                QCOMPARE(advice.verdict == Verdict::Unsolvable, brute.solutions().empty());
                if (brute.solutions().empty())
                    continue;

                const std::vector<int> placed = position.chipsThatAre(Fit::Placed);
                const auto stay = mostThatCanStay(position, brute.solutions());
                QCOMPARE(std::ssize(advice.detail.lift), std::ssize(placed) - stay);
                QCOMPARE(advice.verdict == Verdict::Solvable, stay == std::ssize(placed));

                Position end = position;
                for (const Move& move : advice.line)
                    end = must(end.after(move));
                QVERIFY(end.isSolved());
                QCOMPARE(std::ranges::count_if(placed,
                                               [&](int chip) {
                                                   return end.state(chip).pose
                                                          == position.state(chip).pose;
                                               }),
                         stay);
            }
        }
        QCOMPARE(verdicts, (std::set{Verdict::Solvable, Verdict::DeadEnd, Verdict::Unsolvable}));
    }

    void followingHintsSolvesWithoutFlippingNeedlessly()
    {
        Position position(letterE());
        for (int hint = 0; hint < 8; ++hint) {
            const Move move = must(adviceFor(position).detail.next);
            QVERIFY(!move.pose.mirrored || move.chip == Zigzag || move.chip == Ell);
            position = must(position.after(move));
        }
        QVERIFY(position.isSolved());
    }

    void runningOutOfBudgetProvesNothing()
    {
        int polls = 0;
        SearchBudget budget([&] { return ++polls > 1; });
        // Two opposite corners are missing, so dominoes cannot tile the board, which takes the
        // solver long to prove.
        const Puzzle puzzle = puzzleOf("#......./" + rectangle(8, 6) + "/.......#",
                                       join(std::vector<std::string>(31, "##"), ' '));
        QCOMPARE(Solver().advise(Position(puzzle), budget).verdict, Verdict::Unknown);
    }
};

const TestRegistration<TestChipsSolver> chipsSolverTest;

} // namespace baibian::chips

#include "tst_chips_solver.moc"
