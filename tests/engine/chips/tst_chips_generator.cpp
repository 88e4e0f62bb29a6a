// QTest is included first, because moc cannot parse <concepts> before Qt's headers.
#include <QTest>

#include "engine/chips/generator.h"
#include "engine/chips/solutions.h"
#include "engine/chips/tiling_search.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

#include <set>

namespace baibian::chips {

class TestChipsGenerator : public QObject {
    Q_OBJECT

private slots:
    void harderGradesHaveFewerSolutionsAndExpertExactlyOne()
    {
        const std::array<std::pair<unsigned, unsigned>, 4> ranges{
            {{60, 100000}, {12, 59}, {2, 11}, {1, 1}}};
        Random random(1);
        for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert}) {
            const auto [least, most] = ranges.at(static_cast<std::size_t>(grade));
            for (int round = 0; round < 40; ++round) {
                const std::uint64_t solutions = solutionCount(endlessPuzzle(grade, random));
                QVERIFY(solutions >= least && solutions <= most);
            }
        }
    }

    void theDailyPuzzlesArePinned()
    {
        using namespace std::chrono;
        QCOMPARE(rowsOf(dailyPuzzle(year(2026) / 12 / 25)),
                 "..##../....#./...##./#...../..#.#./......");
        QCOMPARE(rowsOf(dailyPuzzle(year(2026) / 12 / 27)),
                 "#...../.#..##/....#./....../.#..#./...#..");
        QCOMPARE(rowsOf(dailyPuzzle(year(2027) / 1 / 4)),
                 "#...../#..##./....../.#..../....../..#.##");
        QCOMPARE(rowsOf(dailyPuzzle(year(2040) / 2 / 29)),
                 ".#..../.#.##./##..../....../....#./#.....");
        QCOMPARE(gradeOf(dailyPuzzle(year(2026) / 12 / 27)), Grade::Expert);
        QCOMPARE(gradeOf(dailyPuzzle(year(2027) / 1 / 4)), Grade::Easy);
    }

    void everyRollOfTheDiceCanBeSolved()
    {
        std::set<std::vector<Cell>> rolls{{}};
        for (const auto& die : dice()) {
            for (const std::vector<Cell>& roll : std::exchange(rolls, {})) {
                for (const Cell face : die) {
                    std::vector<Cell> longer = roll;
                    longer.push_back(face);
                    rolls.insert(longer);
                }
            }
        }
        QCOMPARE(rolls.size(), 62208U);

        const SharedChipSet chips = ChipSet::named("dice");
        const auto search = TilingSearch::make(Board(6, 6, CellType::Open), *chips);
        SearchBudget budget;
        std::size_t solved = 0;
        for (const std::vector<Cell>& roll : rolls) {
            search->visitTilings({roll, chips->stock()}, budget, [&](const Tiling& tiling) {
                solved += tiling.size() == 9 ? 1 : 0;
                return false;
            });
        }
        QCOMPARE(solved, rolls.size());
    }
};

const TestRegistration<TestChipsGenerator> chipsGeneratorTest;

} // namespace baibian::chips

#include "tst_chips_generator.moc"
