#include "engine/chips/deduction.h"
#include "engine/chips/difficulty.h"
#include "engine/chips/grid_placement.h"
#include "engine/chips/tangram_pocket.h"
#include "engine/chips/tiling_search.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>

namespace baibian::chips {
namespace {

using CellList = std::vector<Cell>;

// A part of a game, in the plainest form for checking a reason by brute force.
struct PlainBoard {
    std::set<Cell> free;
    std::vector<int> chips;
    const Puzzle* puzzle;

    PlainBoard after(const ChipOnCells& place) const
    {
        PlainBoard next = *this;
        std::erase(next.chips, place.chip);
        for (const Cell cell : place.cells)
            next.free.erase(cell);
        return next;
    }

    std::vector<ChipOnCells> places() const
    {
        std::vector<ChipOnCells> all;
        for (const int chip : chips) {
            for (const Shape& shape :
                 puzzle->chipSet().kinds()[puzzle->chip(chip).kind].orientations) {
                for (const Cell first : free) {
                    const CellList cells =
                        GridPlacement{0, &shape, first - shape.cells().front()}.cells();
                    if (std::ranges::includes(free, cells))
                        all.push_back({chip, cells});
                }
            }
        }
        return all;
    }

    bool canAddUpTo(int size, std::size_t first = 0) const
    {
        return size == 0
               || (first < chips.size()
                   && (canAddUpTo(size, first + 1)
                       || canAddUpTo(size - puzzle->chip(chips[first]).shape.area(), first + 1)));
    }

    bool isClosed(const CellList& cells) const
    {
        return std::ranges::all_of(cells, [&](Cell cell) {
            const CellList steps{{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
            return std::ranges::all_of(steps, [&](Cell step) {
                return !free.contains(cell + step) || std::ranges::count(cells, cell + step) > 0;
            });
        });
    }

    bool reallyHas(const DeadEndReason& obstacle) const
    {
        if (!std::ranges::all_of(obstacle.cells, [&](Cell cell) { return free.contains(cell); }))
            return false;
        if (obstacle.kind == DeadEndReason::Kind::Pocket)
            return isClosed(obstacle.cells) && !canAddUpTo(static_cast<int>(obstacle.cells.size()));
        return std::ranges::none_of(places(), [&](const ChipOnCells& place) {
            return place.chip == obstacle.chip
                   || std::ranges::find_first_of(place.cells, obstacle.cells) != place.cells.end();
        });
    }
};

// Checks that the step's place and its wrong places are all the alternatives that there are, and
// that each wrong one really makes its obstacle.
bool isTrue(const ForcedStep& step, const PlainBoard& board)
{
    std::vector<ChipOnCells> alternatives = board.places();
    std::erase_if(alternatives, [&](const ChipOnCells& place) {
        return step.reason == ForcedStep::Reason::OnlyWayToCoverCell
                   ? std::ranges::count(place.cells, step.cell) == 0
                   : place.chip != step.place.chip;
    });
    bool holds = std::erase(alternatives, step.place) == 1;
    for (const auto& [place, obstacle] : step.wrongPlaces)
        holds =
            holds && std::erase(alternatives, place) == 1 && board.after(place).reallyHas(obstacle);
    return holds && alternatives.empty();
}

ForcedStepChain explanationOf(const Puzzle& puzzle)
{
    SearchBudget budget;
    return explain(puzzle, budget);
}

} // namespace

class TestChipsDeduction : public QObject {
    Q_OBJECT

private slots:
    void aKnownLogicLevelIsFilledAndOneWithManySolutionsIsNot()
    {
        const ForcedStepChain logic =
            explanationOf(puzzleOf("....#./....#./..#..#/.#..#./#...../..#..."));
        QVERIFY(logic.isComplete);
        QCOMPARE(logic.steps.size(), 8U);
        QVERIFY(!explanationOf(letterE()).isComplete);
        QVERIFY(explanationOf(tangramOf(bigTriangle)).steps.empty());
    }

    void eachKindOfObstacleIsFound()
    {
        const DeadEndReason cell = must(findObstacle(puzzleOf(".#.../##...", "### ####"), {}));
        QCOMPARE(cell.kind, DeadEndReason::Kind::UncoverableCells);
        QVERIFY((cell.cells == CellList{{0, 0}}));

        const DeadEndReason pocket = must(findObstacle(puzzleOf("...#.....", "## ## ####"), {}));
        QCOMPARE(pocket.kind, DeadEndReason::Kind::Pocket);
        QCOMPARE(pocket.cells.size(), 3U);

        const DeadEndReason chip = must(findObstacle(puzzleOf(".../...", "## ####"), {}));
        QCOMPARE(chip.kind, DeadEndReason::Kind::ChipWithoutPlace);
        QCOMPARE(chip.chip, 1);
    }

    void noReasonIsEverFalse()
    {
        std::mt19937 random(17);
        int forced = 0;
        int ruledOut = 0;
        int obstacles = 0;
        for (int game = 0; game < 120; ++game) {
            const Puzzle puzzle = randomClassicPuzzle(random);
            const CellList open = puzzle.board().cellsOf(CellType::Open);
            PlainBoard board{{open.begin(), open.end()}, {0, 1, 2, 3, 4, 5, 6, 7}, &puzzle};
            for (Position position(puzzle); !position.isSolved();) {
                const auto advice = adviceFor(position);
                if (const auto& obstacle = advice.detail.obstacle) {
                    ++obstacles;
                    QVERIFY(board.reallyHas(*obstacle));
                }
                if (advice.verdict != Verdict::Solvable)
                    break;
                if (const auto& step = advice.detail.reason) {
                    ++forced;
                    ruledOut += static_cast<int>(step->wrongPlaces.size());
                    QVERIFY(isTrue(*step, board));
                }
                // The game mostly follows the hint, and sometimes goes astray.
                const Move hinted = must(advice.detail.next);
                const std::vector<ChipOnCells> places = board.places();
                const bool follows = random() % 5 > 0;
                const ChipOnCells place =
                    follows ? ChipOnCells{hinted.chip,
                                          cellsUnder(puzzle.chip(hinted.chip), hinted.pose)}
                            : places[random() % places.size()];
                position = must(position.after({Move::Kind::Drop, place.chip,
                                                poseOver(puzzle.chip(place.chip), place.cells)}));
                board = board.after(place);
                QVERIFY(!follows || adviceFor(position).verdict == Verdict::Solvable);
            }
        }
        QVERIFY(forced > 100 && ruledOut > 50 && obstacles > 20);
    }

    void aLogicLevelHasOneSolutionThatNeedsNoGuess()
    {
        Random random(5);
        for (int level = 0; level < 4; ++level) {
            const Puzzle puzzle = endlessPuzzle(Grade::Logic, random);
            QCOMPARE(solutionCount(puzzle), 1U);
            QVERIFY(explanationOf(puzzle).isComplete && puzzle.givenChips().empty());
        }
    }

    void aTangramPocketIsFoundOnlyIfNoChipsAddUpToIt()
    {
        const Puzzle strip = tangramOf({{{0, 0}, {8, 0}, {8, 1}, {0, 1}}});
        const int square = 3;
        QVERIFY(!findTangramPocket(strip, {{square, {{1.5, 0.5}}}}));
        const DeadEndReason pocket = must(findTangramPocket(strip, {{square, {{1.25, 0.5}}}}));
        QCOMPARE(areaOf(pocket.corners), 0.75);
    }

    void aClickSendsAChipToAPlaceThatCoversThePoint()
    {
        const Position start(letterE());
        for (const Cell cell : start.puzzle().board().cellsOf(CellType::Open)) {
            const auto pose = start.landingOver(Square, {cell.column + 0.5, cell.row + 0.5});
            const bool isInNotch = cell.column == 3 && cell.row < 5;
            const bool isUnderNotch = cell.row == 5 && cell.column / 2 == 1;
            QCOMPARE(pose.has_value(), !isInNotch && !isUnderNotch);
            if (pose)
                QCOMPARE(std::ranges::count(cellsUnder(start.puzzle().chip(Square), *pose), cell),
                         1);
        }
    }

    void anyLevelGetsADifficulty()
    {
        SearchBudget budget;
        QCOMPARE(difficultyOf(puzzleOf("...", "###"), budget), Grade::Easy);
        QCOMPARE(difficultyOf(letterE(), budget), Grade::Easy);
        QCOMPARE(difficultyOf(tangramOf(bigTriangle), budget), Grade::Expert);
    }
};

const TestRegistration<TestChipsDeduction> chipsDeductionTest;

} // namespace baibian::chips

#include "tst_chips_deduction.moc"
