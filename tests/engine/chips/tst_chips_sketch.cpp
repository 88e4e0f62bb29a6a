// First, or moc trips over <concepts>.
#include <QTest>

#include "engine/chips/generator.h"
#include "engine/chips/nearest.h"
#include "engine/chips/notation.h"
#include "engine/chips/solutions.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

namespace baibian::chips {

namespace {

bool isSolvableBoard(const Board& board, const SharedChipSet& chips)
{
    Budget budget;
    const auto puzzle = Puzzle::make(board, chips);
    return puzzle && findSolution(*puzzle, budget);
}

int cellsThatDiffer(const Board& a, const Board& b)
{
    int count = 0;
    for (const Ground ground : {Ground::Open, Ground::Fixed, Ground::Absent})
        count += static_cast<int>(std::ranges::count_if(
            a.cellsOf(ground), [&](Cell cell) { return b.at(cell) != ground; }));
    return count;
}

bool movingOneCellSolves(const Board& board)
{
    for (const Cell from : board.cellsOf(Ground::Fixed)) {
        for (const Cell to : board.cellsOf(Ground::Open)) {
            Board moved = board;
            moved.set(from, Ground::Open);
            moved.set(to, Ground::Fixed);
            if (isSolvableBoard(moved, ChipSet::classic()))
                return true;
        }
    }
    return false;
}

} // namespace

class TestChipsSketch : public QObject {
    Q_OBJECT

private slots:
    void theNearestSolvablePictureChangesTheFewestCells()
    {
        std::mt19937 random(4);
        for (int unsolvable = 0; unsolvable < 25;) {
            const Board board = randomClassicPuzzle(random).board();
            if (isSolvableBoard(board, ChipSet::classic()))
                continue;
            ++unsolvable;
            Budget budget;
            const Board nearest = must(nearestSolvable(board, *ChipSet::classic(), budget));
            QVERIFY(isSolvableBoard(nearest, ChipSet::classic()));
            QCOMPARE(cellsThatDiffer(board, nearest) == 2, movingOneCellSolves(board));
        }
    }

    void aBoardWithoutAPictureHasItsOutlineChanged()
    {
        const Puzzle strip = puzzleOf("..../____", "##/##");
        Budget budget;
        const Board nearest = must(nearestSolvable(strip.board(), strip.chipSet(), budget));
        QVERIFY(isSolvableBoard(nearest, strip.sharedChipSet()));
        QCOMPARE(nearest.cellsOf(Ground::Absent).size(), 4U);
    }

    void nothingIsNearIfNoFixedCellCanMove()
    {
        const Puzzle strip = puzzleOf("....", "##/##");
        Budget budget;
        QVERIFY(!nearestSolvable(strip.board(), strip.chipSet(), budget));
    }

    void everySketchSurvivesItsText()
    {
        std::mt19937 random(5);
        Position onMat = FigureSketch::blank().position();
        std::vector<Sketch> sketches{GridSketch{{3, 2, Ground::Fixed}, ChipSet::classic()},
                                     FigureSketch::blank()};
        for (int move = 0; move < 200; ++move) {
            onMat = must(onMat.after(randomMove(onMat, random)));
            const FigureSketch figure = FigureSketch::of(onMat);
            sketches.emplace_back(figure);
            for (const Seat& seat : onMat.seats())
                QCOMPARE(figure.position().state(seat.chip).fit, Fit::Seated);
        }
        for (const Sketch& sketch : sketches)
            QVERIFY(parseSketch(sketchText(sketch)) == sketch);
        for (const char* bad :
             {"", "mat;0;4500;", "mat;7;1;", "mat;7;4500;drop,7,0,0,0,0", "grid,oo,tangram"})
            QVERIFY2(!parseSketch(bad), bad);
    }

    void everyArrangementOfAFigureGivesTheSameLevel()
    {
        const Puzzle triangle = tangramOf(bigTriangle);
        for (const Seats& solution : allSolutionsOf(triangle))
            QCOMPARE(puzzleText(*puzzleFrom(FigureSketch::of(triangle, solution))),
                     puzzleText(triangle));
    }

    void onTheMatACornerIsDrawnOntoAnEdge()
    {
        constexpr int square = 3;
        const Position mat = must(FigureSketch::blank().position().after(dropAt(0, 3, 4)));
        const double top = 4 - 2.0 / 3;
        const Pose diamond{{3.3, top - 0.6}, eighthTurn};
        QVERIFY(std::abs(must(mat.landing(square, diamond)).centre.y - (top - std::sqrt(0.5)))
                < 1e-9);
    }

    void aGradeAllowsForTheNumberOfChips()
    {
        QCOMPARE(gradeFor(59, *ChipSet::classic()), Grade::Medium);
        QCOMPARE(gradeFor(1, *ChipSet::classic()), Grade::Expert);
        QCOMPARE(gradeFor(9356, *ChipSet::named("pentominoes")), Grade::Hard);
        QCOMPARE(gradeFor(1, puzzleOf("..", "##").chipSet()), Grade::Easy);
    }
};

const TestRegistration<TestChipsSketch> chipsSketchTest;

} // namespace baibian::chips

#include "tst_chips_sketch.moc"
