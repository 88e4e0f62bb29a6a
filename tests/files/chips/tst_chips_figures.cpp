#include "engine/chips/solutions.h"
#include "files/chips/bundled_packs.h"
#include "files/chips/level_file.h"
#include "files/chips/pack_format.h"
#include "support/chips_examples.h"
#include "support/helpers.h"
#include "support/test_registry.h"

namespace baibian::chips {

namespace {

// Returns a figure with the chips side by side, and the parallelogram mirrored and turned by 22.5°.
QString figure()
{
    return "1.0 1.000000e+00 1024\np 0 0 1 1 0\np 0 0 4 1 65536\np 1 0 7 1 8192\np 2 0 "
           "1.000000e+00 4 0\n"
           "p 3 1 4 4 4096\np 4 0 7 4 0\np 4 0 9 4 16384\n\n";
}

QString causeOf(const Level& level)
{
    return level.puzzle ? QString() : level.puzzle.error();
}

bool isSolvable(const Level& level)
{
    SearchBudget budget;
    return level.puzzle && findSolution(*level.puzzle, budget);
}

bool isConvex(const Puzzle& puzzle)
{
    const Outline& outline = puzzle.silhouette().outline();
    return outline.size() == 1
           && std::ranges::all_of(segmentsOf(outline.front()), [&](const Segment& segment) {
                  return std::ranges::all_of(outline.front(), [&](Point corner) {
                      return segment.depthOf(corner) > -touchTolerance;
                  });
              });
}

} // namespace

class TestChipsFigures : public QObject {
    Q_OBJECT

private slots:
    void readsAFigureWithItsAngles()
    {
        const auto pack = parseLevelFile("gTans v1.0 1\n" + figure());
        QVERIFY(isSolvable(pack->levels.at(0)));
        const Puzzle& puzzle = *pack->levels.at(0).puzzle;
        QCOMPARE(puzzle.turnStep(), 2250);
        // After the turn, the parallelogram's long sides lean to the left at the top.
        const Polygon& parallelogram = puzzle.silhouette().outline().at(2);
        QCOMPARE(parallelogram.size(), 4U);
        const Segment longSide = std::ranges::max(segmentsOf(parallelogram), {}, &Segment::length);
        QVERIFY(std::abs(longSide.along.x / longSide.along.y - 0.41421) < 1e-3);

        const auto german =
            parseLevelFile("gTans v1.0 1 " + figure().replace('.', ',').replace('\n', '\t'));
        QCOMPARE(puzzleText(*german->levels.at(0).puzzle), puzzleText(puzzle));
    }

    void aBadFigureIsReportedAndTheRestAreRead()
    {
        const QString text = "gTans v1.0 9\n" + figure().replace("7 4 0", "7 x 0")
                             + figure().replace("p 4 0 7 4 0\n", "")
                             + figure().replace("p 1", "p 2") + figure().replace("p 1", "p 7")
                             + figure().replace("4 1 65536", "1.5 1 0")
                             + figure().replace("7 4 0", "7 4") + figure();
        const auto pack = parseLevelFile(text);
        const QStringList causes{"“x” is not a number",
                                 "instead of 7",
                                 "not those of a tangram",
                                 "type 7",
                                 "overlap",
                                 "five numbers",
                                 "",
                                 "ends after 7 of its 9"};
        QCOMPARE(std::ssize(pack->levels), causes.size());
        for (int index = 0; index < causes.size(); ++index)
            QVERIFY2(causeOf(pack->levels[index]).contains(causes[index]),
                     qPrintable(causeOf(pack->levels[index])));
        QVERIFY(isSolvable(pack->levels.at(6)));
        QCOMPARE(pack->levels.at(1).line, 11);
        QVERIFY(!parseLevelFile(QString("gTans v2.0 1\n") + figure()));
    }

    void twoDecimalsAreTakenForTheRootsThatTheyMean()
    {
        const auto pack = parsePack(
            QString::fromUtf8(json("{'format': 'baibian-pack', 'levels': [{'shape': [[[0,0], "
                                   "[2.83,0], [2.83,2.83], [0,2.83]]]},"
                                   "{'shape': [[[0,2.83], [2.83,0], [5.66,2.83]]]}]}")));
        for (const Level& level : pack->levels) {
            SearchBudget budget;
            QVERIFY(level.puzzle && findSolution(*level.puzzle, budget));
        }
    }

    void aShapeInAPackNamesItsMistake()
    {
        const auto causeIn = [](const char* level) {
            return causeOf(parsePack(QString::fromUtf8(json("{'format': 'baibian-pack', 'levels': ["
                                                            + QByteArray(level) + "]}")))
                               ->levels.front());
        };
        QCOMPARE(causeIn("{'shape': [[[0, 0], [4, 0], [4, 4], [0, 0]]], 'turn': 22.5}"), "");
        QVERIFY(causeIn("{'shape': [[0, 0], [4, 0], [4, 4]]}").contains("list of polygons"));
        QVERIFY(causeIn("{'shape': [[[0, 0], [4], [4, 4]]]}").contains("polygon 1, corner 2"));
        QVERIFY(causeIn("{'shape': [[[0, 0], [3, 0], [3, 3]]]}").contains("area is 4.5"));
        QVERIFY(causeIn("{'shape': [[[0, 0], [4, 0], [4, 4]]], 'turn': 50}").contains("“turn”"));
        QVERIFY(causeIn("{'shape': [[[0, 0], [4, 0], [4, 4]]], 'chips': 'dice'}")
                    .contains("only be filled"));
        QVERIFY(causeIn("{'board': ['........'], 'chips': 'tangram'}").contains("need a “shape”"));
    }

    void theBundledPacksAreSolvableNamedAndSurviveBeingStored()
    {
        for (const auto& [id, least] : {std::pair("tangram", 50), std::pair("pentominoes", 20)}) {
            const Pack pack = BundledPack::find(id)->read();
            const auto stored = packFromJson(packToJson(pack));
            QSet<QString> texts;
            for (std::size_t index = 0; index < pack.levels.size(); ++index) {
                const Level& level = pack.levels[index];
                QVERIFY2(isSolvable(level), qPrintable(level.name.text()));
                QVERIFY(level.name.toJson().toObject().contains("zh_CN")
                        || level.name.text().contains(u'×'));
                QCOMPARE(puzzleText(*stored->levels[index].puzzle), puzzleText(*level.puzzle));
                texts.insert(QString::fromStdString(puzzleText(*level.puzzle)));
            }
            QVERIFY(texts.size() >= least && texts.size() == std::ssize(pack.levels));
        }
        QCOMPARE(std::ranges::count_if(BundledPack::find("tangram")->read().levels,
                                       [](const Level& level) { return isConvex(*level.puzzle); }),
                 13);
    }
};

const TestRegistration<TestChipsFigures> chipsFiguresTest;

} // namespace baibian::chips

#include "tst_chips_figures.moc"
