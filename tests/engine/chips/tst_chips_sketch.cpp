// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/chips/generator.h"
#include "engine/chips/nearest_solvable.h"
#include "engine/chips/notation.h"
#include "engine/chips/solutions.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

namespace baibian::chips {

namespace {

bool isSolvableBoard(const Board& board, const SharedChipSet& chips)
{
    SearchBudget budget;
    const auto puzzle = Puzzle::make(board, chips);
    return puzzle && findSolution(*puzzle, budget);
}

int cellsThatDiffer(const Board& a, const Board& b)
{
    int count = 0;
    for (const CellType cellType : {CellType::Open, CellType::Fixed, CellType::Absent})
        count += static_cast<int>(std::ranges::count_if(
            a.cellsOf(cellType), [&](Cell cell) { return b.at(cell) != cellType; }));
    return count;
}

bool movingOneCellSolves(const Board& board)
{
    for (const Cell from : board.cellsOf(CellType::Fixed)) {
        for (const Cell to : board.cellsOf(CellType::Open)) {
            Board moved = board;
            moved.set(from, CellType::Open);
            moved.set(to, CellType::Fixed);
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
            SearchBudget budget;
            const Board nearest = must(nearestSolvable(board, *ChipSet::classic(), budget));
            QVERIFY(isSolvableBoard(nearest, ChipSet::classic()));
            QCOMPARE(cellsThatDiffer(board, nearest) == 2, movingOneCellSolves(board));
        }
    }

    void aBoardWithoutAPictureHasItsOutlineChanged()
    {
        const Puzzle strip = puzzleOf("..../____", "##/##");
        SearchBudget budget;
        const Board nearest = must(nearestSolvable(strip.board(), strip.chipSet(), budget));
        QVERIFY(isSolvableBoard(nearest, strip.fullSet()));
        QCOMPARE(nearest.cellsOf(CellType::Absent).size(), 4U);
    }

    void nothingIsNearIfNoFixedCellCanMove()
    {
        const Puzzle strip = puzzleOf("....", "##/##");
        SearchBudget budget;
        QVERIFY(!nearestSolvable(strip.board(), strip.chipSet(), budget));
    }

    void everySketchSurvivesItsText()
    {
        std::mt19937 random(5);
        Position onMat = TangramDraft::blank().position();
        std::vector<BoardDraft> sketches{GridDraft{{3, 2, CellType::Fixed}, ChipSet::classic()},
                                         TangramDraft::blank()};
        for (int move = 0; move < 200; ++move) {
            onMat = must(onMat.after(randomMove(onMat, random)));
            const TangramDraft figure = TangramDraft::of(onMat);
            sketches.emplace_back(figure);
            for (const PlacedChip& placedChip : onMat.placedChips())
                QCOMPARE(figure.position().state(placedChip.chip).fit, Fit::Placed);
        }
        for (const BoardDraft& boardDraft : sketches)
            QVERIFY(parseDraft(draftText(boardDraft)) == boardDraft);
        for (const char* bad :
             {"", "mat;0;4500;", "mat;7;1;", "mat;7;4500;drop,7,0,0,0,0", "grid,oo,tangram"})
            QVERIFY2(!parseDraft(bad), bad);
    }

    void everyArrangementOfAFigureGivesTheSameLevel()
    {
        const Puzzle triangle = tangramOf(bigTriangle);
        for (const PlacedChips& solution : allSolutionsOf(triangle))
            QCOMPARE(puzzleText(*puzzleFrom(TangramDraft::of(triangle, solution))),
                     puzzleText(triangle));
    }

    void onTheMatACornerIsDrawnOntoAnEdge()
    {
        constexpr int square = 3;
        const Position mat = must(TangramDraft::blank().position().after(dropAt(0, 3, 4)));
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
