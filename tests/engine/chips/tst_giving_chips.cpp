#include "engine/chips/deduction.h"
#include "engine/chips/giving_chips.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

#include <QTest>

namespace baibian::chips {

class TestGivingChips : public QObject {
    Q_OBJECT

private slots:
    void chipsAreGivenUntilOneIsLeft()
    {
        SearchBudget unlimited;
        Puzzle puzzle = letterE();
        for (int loose = 7; loose >= 1; --loose) {
            puzzle =
                *puzzleFrom(must(withOneMoreGiven(puzzle, must(findSolution(puzzle, unlimited)))));
            QCOMPARE(puzzle.chipCount(), loose);
        }
        QVERIFY(!withOneMoreGiven(puzzle, must(findSolution(puzzle, unlimited))));
    }

    void theGivensForLogicLeaveOneSolutionAndNoGuess()
    {
        std::mt19937 random(19);
        SearchBudget unlimited;
        for (int checked = 0; checked < 12;) {
            const Puzzle puzzle = randomClassicPuzzle(random);
            const auto solution = findSolution(puzzle, unlimited);
            if (!solution)
                continue;
            ++checked;
            const Puzzle logic =
                *puzzleFrom(must(withGivensForLogic(puzzle, *solution, unlimited)));
            QVERIFY(explain(logic, unlimited).isComplete);
            QCOMPARE(solutionCount(logic), 1U);
            QCOMPARE(logic.chipCount() == puzzle.chipCount(),
                     explain(puzzle, unlimited).isComplete);
            QVERIFY(logic.chipCount() >= fewestLogicChips);
        }
    }
};

const TestRegistration<TestGivingChips> givingChipsTest;

} // namespace baibian::chips

#include "tst_giving_chips.moc"
