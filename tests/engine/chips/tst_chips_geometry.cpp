#include "engine/chips/outline.h"
#include "engine/core/text.h"
#include "support/chips_examples.h"
#include "support/test_registry.h"

#include <QTest>

namespace baibian::chips {

namespace {

// Clockwise on screen counts as positive, so holes subtract.
double signedArea(const Outline& outline)
{
    double twice = 0;
    for (const Polygon& polygon : outline) {
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const Point next = polygon[(index + 1) % polygon.size()];
            twice += polygon[index].x * next.y - next.x * polygon[index].y;
        }
    }
    return twice / 2;
}

} // namespace

class TestChipsGeometry : public QObject {
    Q_OBJECT

private slots:
    void outlineEnclosesExactlyTheCells_data()
    {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<int>("corners");
        QTest::newRow("bar") << "####" << 4;
        QTest::newRow("T") << "###/.#." << 8;
        QTest::newRow("ring") << "###/#.#/###" << 8;
        QTest::newRow("hole that touches the outside") << "###/#.#/##." << 10;
    }

    void outlineEnclosesExactlyTheCells()
    {
        QFETCH(QString, rows);
        const Shape shape = shapeOf(rows.toStdString());
        const Outline outline = traceOutline(shape);
        QCOMPARE(signedArea(outline), shape.area());
        int corners = 0;
        for (const Polygon& polygon : outline)
            corners += static_cast<int>(polygon.size());
        QTEST(corners, "corners");
    }

    void turnsAreClockwiseOnScreenEvenWhenMirrored()
    {
        for (const bool mirrored : {false, true}) {
            const Pose pose{{}, 0, mirrored};
            const Point top{0, -1};
            QCOMPARE(pose.turned(quarterTurn).map(top), (Point{1, 0}));
            QVERIFY(pose.turned(eighthTurn).map(top).x > 0.7);
        }
    }

    void aFlipMirrorsLeftToRightAtEveryAngle()
    {
        for (Angle angle = 0; angle < fullTurn; angle += eighthTurn) {
            const Pose pose{{}, angle, false};
            const Point before = pose.map({1.5, 0.5});
            QCOMPARE(pose.flipped().map({1.5, 0.5}), (Point{-before.x, before.y}));
        }
    }

    void turnsAndFlipsNeverDrift()
    {
        const Pose start{{0.1, 1.0 / 3}, 0, false};
        Pose pose = start;
        for (int turn = 0; turn < 8000; ++turn)
            pose = pose.turned(eighthTurn).flipped().flipped();
        QCOMPARE(pose, start);
    }

    void namedSetsAreWhatTheyClaim()
    {
        const auto orientations = [](const ChipSet& set) {
            std::size_t count = 0;
            for (const ChipKind& kind : set.kinds())
                count += kind.orientations.size();
            return count;
        };
        QCOMPARE(ChipSet::classic()->cellCount(), 28);
        QCOMPARE(orientations(*ChipSet::classic()), 27U);
        QCOMPARE(ChipSet::named("dice")->cellCount(), 29);
        QCOMPARE(ChipSet::named("pentominoes")->kinds().size(), 12U);
        QCOMPARE(orientations(*ChipSet::named("pentominoes")), 63U);
    }

    void chipsStartApartFromEachOtherAndTheBoard()
    {
        const std::string row(20, '.');
        for (const Puzzle& puzzle :
             {letterE(), puzzleOf(".", "#"),
              puzzleOf(join(std::vector(3, row), '/'), "pentominoes"),
              puzzleOf(join(std::vector(20, row), '/'),
                       join(std::vector<std::string>(40, "#####/#####"), ' '))}) {
            const TableLayout layout = layOut(puzzle);
            std::vector<Box> taken{puzzle.board().bounds().grown(boardRim)};
            for (int chip = 0; chip < puzzle.chipCount(); ++chip) {
                const Box box = layout.homes[chip].bounds(puzzle.chip(chip).outline);
                QCOMPARE(shiftInto(box, layout.table), Point{});
                for (const Box& other : taken)
                    QVERIFY(!box.grown(0.3).intersects(other));
                taken.push_back(box);
            }
        }
    }
};

const TestRegistration<TestChipsGeometry> chipsGeometryTest;

} // namespace baibian::chips

#include "tst_chips_geometry.moc"
