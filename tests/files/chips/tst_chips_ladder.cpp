#include "engine/chips/deduction.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/map_format.h"
#include "files/chips/pack_format.h"
#include "files/chips/playable_pack.h"
#include "files/core/language.h"
#include "paint/chips/chip_colors.h"
#include "support/chips_examples.h"
#include "support/helpers.h"
#include "support/test_registry.h"

namespace baibian::chips {
namespace {

Level onlyLevelOf(const QByteArray& level)
{
    return parsePack(
               QString::fromUtf8(json("{'format': 'baibian-pack', 'levels': [" + level + "]}")))
        ->levels.front();
}

// Returns the turns and flips that the chips of the level's solution need.
std::pair<int, int> turnsAndFlipsOf(const Puzzle& puzzle)
{
    std::pair<int, int> count;
    for (const Move& move : adviceFor(Position(puzzle)).line) {
        count.first += move.pose.angle != 0 ? 1 : 0;
        count.second += move.pose.mirrored ? 1 : 0;
    }
    return count;
}

} // namespace

class TestChipsLadder : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aGivenChipSurvivesPacksAndCodesAndChangesTheCount()
    {
        const Level level = onlyLevelOf(
            "{'board': ['AA##..', 'AA#...', '..##..', '..#...', '..##..', '......'], 'turn': 90, "
            "'instruction': {'en': 'Go', 'zh_CN': '开始'}, 'world': 'One'}");
        const std::string code = "grid,AAxxoo/AAxooo/ooxxoo/ooxooo/ooxxoo/oooooo,classic";
        QCOMPARE(puzzleText(*level.puzzle), code);
        QCOMPARE(puzzleText(must(parsePuzzle(code))), code);
        QCOMPARE(level.puzzle->chipCount(), 7);
        QCOMPARE(solutionCount(*level.puzzle), 43U);
        QVERIFY(whyNotInMap(*level.puzzle).has_value());

        const auto copy =
            parsePack(QString::fromUtf8(packText({{}, {level}, LocalizedName("Ann")})));
        const Level& again = copy->levels.front();
        QCOMPARE(copy->author.text(), "Ann");
        QCOMPARE(puzzleText(*again.puzzle), code);
        QCOMPARE(again.details.instruction.text(QLocale::Chinese), "开始");
        QCOMPARE(again.details.world.text(), "One");
        QVERIFY(again.details.hasQuarterTurns);
    }

    void aTangramMayUseFewerChipsInAnyOrder()
    {
        const Level level = onlyLevelOf(
            "{'use': ['Small', 'square', 'small'], 'shape': [[[0, 0], [2, 0], [2, 1], [0, 1]]]}");
        const std::string code = "shape,0:0/2:0/2:1/0:1,4500,square+small+small";
        QCOMPARE(puzzleText(*level.puzzle), code);
        QCOMPARE(puzzleText(must(parsePuzzle(code))), code);
        QCOMPARE(solutionCount(*level.puzzle), 4U);
        const auto copy = parsePack(QString::fromUtf8(packText({{}, {level}})));
        QCOMPARE(puzzleText(*copy->levels.front().puzzle), code);
    }

    void aWrongLevelNamesItsCause()
    {
        const QByteArray square = "'shape': [[[0, 0], [1, 0], [1, 1], [0, 1]]]";
        const QList<std::pair<QByteArray, QString>> cases{
            {"'chips': [['##'], ['#']], 'board': ['A.A']", "“A” don’t have the shape of chip 1"},
            {"'chips': [['##'], ['#']], 'board': ['..C']", "the last chip is B"},
            {"'chips': [['##'], ['#']], 'board': ['AAB']", "every chip is given"},
            {"'use': ['square', 'square'], " + square, "large, large, medium, square"},
            {"'use': [], " + square, "“use” must be a list"},
            {"'use': ['small'], " + square, "its area is 1, but the chips cover 0.5"}};
        for (const auto& [keys, cause] : cases) {
            const QString error = onlyLevelOf('{' + keys + '}').puzzle.error();
            QVERIFY2(error.contains(cause), qPrintable(error));
        }
    }

    void firstStepsAddsOneIdeaAtATime()
    {
        const std::vector<Level> levels = BundledPack::find("first-steps")->read().levels;
        QCOMPARE(levels.size(), 48U);
        int mostChips = 0;
        for (int index = 0; index < 48; ++index) {
            const Puzzle& puzzle = *levels[index].puzzle;
            QCOMPARE(levels[index].details.world.isEmpty(), index % 8 != 0);
            QVERIFY(levels[index].details.hasQuarterTurns && solutionCount(puzzle) > 0);
            QVERIFY(puzzle.chipCount() <= mostChips + 1);
            mostChips = std::max(mostChips, puzzle.chipCount());
            const auto [turns, flips] = turnsAndFlipsOf(puzzle);
            if (index < 24) {
                QCOMPARE(flips > 0, index >= 16);
                QVERIFY(index >= 16 || (turns > 0) == (index >= 8));
            }
        }
        QVERIFY(&levels.back().puzzle->chipSet() == ChipSet::classic().get());
    }

    void firstTangramsGrowFromTwoChipsToSeven()
    {
        const std::vector<Level> levels = BundledPack::find("first-tangrams")->read().levels;
        QVERIFY(levels.size() >= 24);
        QCOMPARE(levels.front().puzzle->chipCount(), 2);
        QCOMPARE(levels.back().puzzle->chipCount(), 7);
        for (const Level& level : levels)
            QVERIFY(!adviceFor(Position(*level.puzzle)).line.empty());
    }

    void logicNeedsNoGuessAndIsOrderedByEffort()
    {
        const std::vector<Level> levels = BundledPack::find("logic")->read().levels;
        QCOMPARE(levels.size(), 60U);
        int effort = 0;
        for (const Level& level : levels) {
            SearchBudget budget;
            const ForcedStepChain explanation = explain(*level.puzzle, budget);
            QVERIFY(explanation.isComplete && explanation.effort() >= effort);
            QCOMPARE(solutionCount(*level.puzzle), 1U);
            effort = explanation.effort();
        }
    }

    void noPuzzleIsBundledTwice()
    {
        QStringList keys = PlayablePack({}, BundledPack::replacedLevels().read()).keys;
        for (const BundledPack& pack : BundledPack::all())
            keys += PlayablePack({}, pack.read()).keys;
        QCOMPARE(keys.removeDuplicates(), 0);
    }

    void aChipKeepsItsColourInEverySet()
    {
        for (const SharedChipSet& set : {ChipSet::named("dice"), ChipSet::named("pentominoes")}) {
            for (const Chip& chip : set->chips()) {
                const auto other =
                    *ChipSet::fromShapes({shapeOf("###/###"), chip.shape.oriented({1, true})});
                const QColor color = colorOf(chip, *set).value;
                QCOMPARE(colorOf(other->chips()[1], *other).value, color);
                QVERIFY(colorOf(other->chips()[0], *other).value != color);
            }
        }
        const SharedChipSet square = ChipSet::tangramOf({"square"});
        QCOMPARE(colorOf(square->chips()[0], *square).value,
                 colorOf(ChipSet::tangram()->chips()[3], *ChipSet::tangram()).value);
    }
};

const TestRegistration<TestChipsLadder> chipsLadderTest;

} // namespace baibian::chips

#include "tst_chips_ladder.moc"
