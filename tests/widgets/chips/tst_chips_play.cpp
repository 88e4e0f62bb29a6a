#include "engine/chips/solutions.h"
#include "support/chips_examples.h"
#include "support/chips_player.h"
#include "support/test_registry.h"
#include "widgets/start_up.h"

namespace baibian::chips {

class TestChipsPlay : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void solvesATangramWithSloppyDropsAndNotAsTheSolverWould()
    {
        const Home home;
        Player player(home);
        player.click("setup");
        player.click("pack3");
        player.click("level1");
        player.awaitHeading("House");
        const Puzzle puzzle = player.position().puzzle();
        const std::vector<PlacedChips> solutions = allSolutionsOf(puzzle);
        QVERIFY(!areTheSameSolution(puzzle, solutions.back(), solutions.front()));

        player.drag(0, {puzzle.bounds().right - 0.6, puzzle.bounds().bottom - 0.3});
        const QVariant overlap =
            player.game().chipList()->index(0).data(ChipListModel::OverlapRole);
        QVERIFY(!overlap.value<QPainterPath>().isEmpty());
        player.click("undo");

        std::mt19937 random(1);
        const auto slip = [&] {
            return (random() % 2 == 0 ? 1 : -1) * (4.0 + static_cast<double>(random() % 5));
        };
        const double pixel = 1 / player.find("table")->property("cell").toReal();
        for (const PlacedChip& placedChip : solutions.back()) {
            if (placedChip.pose.mirrored)
                player.doubleClick(player.pixelOn(placedChip.chip));
            player.drag(placedChip.chip, placedChip.pose.centre + Point{slip(), slip()} * pixel,
                        turnsTo(placedChip.pose));
        }
        QVERIFY(player.find("result") != nullptr);
        QVERIFY(areTheSameSolution(puzzle, player.position().placedChips(), solutions.back()));
        await([&] {
            return player.game().foundSolutions()->count() == 1 && player.find("remark") != nullptr;
        });
    }

    void solvesWithTheMouseAsksForAnAnswerAndFindsBothAfterARestart()
    {
        const Home home;
        {
            Player player(home);
            QCOMPARE(player.textOf("heading"), "Letter E");
            for (const Move& move : adviceFor(player.position()).line) {
                if (move.pose.mirrored)
                    player.doubleClick(player.pixelOn(move.chip));
                player.drag(move.chip, move.pose.centre + Point{0.2, -0.25}, turnsTo(move.pose));
                QCOMPARE(player.pose(move.chip), move.pose);
            }
            QVERIFY(player.find("result") != nullptr);

            player.click("newPuzzle");
            player.awaitLevel("classic", 1);
            player.click("showAnswer");
            await([&] { return player.session().phase() == Session::Answered; });
            QVERIFY(player.find("result") == nullptr);
        }
        Player player(home);
        QCOMPARE(player.textOf("heading"), "Earth 土");
        QCOMPARE(player.session().phase(), Session::Answered);
        player.click("undo");
        QCOMPARE(player.session().moves(), 0);
        player.click("setup");
        QCOMPARE(player.progressOf("Classic"), "1/55");
        player.click("level1");
        await([&] { return player.find("result") != nullptr; });
        QVERIFY(!player.session().isAssisted());
    }

    void solvesAnotherLevelWithTheKeys()
    {
        const Home home;
        Player player(home);
        player.key(Qt::Key_L, Qt::ControlModifier);
        player.key(Qt::Key_Right);
        player.key(Qt::Key_Right);
        player.key(Qt::Key_Return);
        player.awaitLevel("classic", 2);

        for (const Move& move : adviceFor(player.position()).line) {
            player.key(static_cast<Qt::Key>(Qt::Key_1 + move.chip));
            player.key(Qt::Key_Return);
            if (move.pose.mirrored)
                player.key(Qt::Key_F);
            for (int turn = 0; turn < turnsTo(move.pose); ++turn)
                player.key(Qt::Key_R);
            const Point way = move.pose.centre - player.input().shownPose(move.chip).centre;
            for (int step = 0; step < std::abs(way.x); ++step)
                player.key(way.x > 0 ? Qt::Key_Right : Qt::Key_Left);
            for (int step = 0; step < std::abs(way.y); ++step)
                player.key(way.y > 0 ? Qt::Key_Down : Qt::Key_Up);
            player.key(Qt::Key_Space);
        }
        QCOMPARE(player.session().phase(), Session::Finished);
        QCOMPARE(player.session().moves(), 8);
        player.key(Qt::Key_Return);
        player.awaitLevel("classic", 3);
    }

    void tabVisitsEveryChipAndThenTheButtons()
    {
        const Home home;
        Player player(home);
        for (int chip = 0; chip < 8; ++chip) {
            player.key(Qt::Key_Tab);
            QCOMPARE(player.input().selected(), chip);
        }
        player.key(Qt::Key_Tab);
        QVERIFY(player.find("setup")->hasActiveFocus());
        player.key(Qt::Key_Space);
        QVERIFY(player.game().setupScreen().isShown());
    }

    void escapeAndDeleteTakeAChipBack()
    {
        const Home home;
        Player player(home);
        const Pose atHome = player.pose(Square);
        player.key(Qt::Key_1);
        for (int step = 0; step < 40; ++step)
            player.key(Qt::Key_Left);
        QVERIFY(player.window().rect().contains(player.pixelOn(Square)));
        player.key(Qt::Key_Escape);
        QCOMPARE(player.session().moves(), 0);

        player.drag(Square, {1, 1});
        player.key(Qt::Key_1);
        player.key(Qt::Key_Delete);
        QCOMPARE(player.pose(Square), atHome);
    }

    void everyWayToTurnAndFlipWorks()
    {
        const Home home;
        Player player(home);
        const Pose start = player.pose(LongBar);
        // The pointer is on the chip's very end, which the first turn swings away from it.
        const QPoint tip = player.pixelOf(start.centre + Point{1.8, 0});
        for (int turn = 1; turn <= 8; ++turn) {
            player.click(Qt::RightButton, tip);
            QCOMPARE(player.pose(LongBar), start.turned(turn * eighthTurn));
        }
        player.click(Qt::RightButton, tip, Qt::ShiftModifier);
        QCOMPARE(player.pose(LongBar), start.turned(-eighthTurn));
        player.wheel(tip, -60);
        player.wheel(tip, -60);
        QCOMPARE(player.pose(LongBar), start);

        player.click("turn");
        QCOMPARE(player.pose(LongBar), start.turned(eighthTurn));
        player.click("turnBack");
        player.click("flip");
        QCOMPARE(player.pose(LongBar), start.flipped());
        player.doubleClick(player.rectOf(player.find("turn")).center());
        QCOMPARE(player.pose(LongBar), start.flipped().turned(quarterTurn));
    }

    void aDragThatStartsOnAHandleTakesTheChipBeneath()
    {
        const Home home;
        Player player(home);
        player.click(Qt::LeftButton, player.pixelOn(Tee));
        const QPoint handle = player.rectOf(player.find("flip")).center();
        const QPointF offset =
            (handle - player.pixelOf({})) / player.find("table")->property("cell").toReal();
        player.session().play(dropAt(Square, offset.x(), offset.y()));
        player.press(Qt::LeftButton, handle);
        player.moveTo(player.pixelOf({1, 1}));
        player.release(Qt::LeftButton, player.pixelOf({1, 1}));
        QCOMPARE(player.position().state(Square).fit, Fit::Placed);
        QVERIFY(!player.pose(Tee).mirrored);
    }

    void theSecondHalfOfADoubleClickStaysOffTheNextScreen()
    {
        const Home home;
        Player player(home);
        const QPoint onAChip = player.pixelOn(Square);
        player.doubleClick(player.rectOf(player.find("setup")).center());
        QVERIFY(player.game().setupScreen().isShown());
        player.doubleClick(onAChip);
        QVERIFY(!player.game().setupScreen().isShown());
        QCOMPARE(player.session().moves(), 0);
    }

    void helpOpenedDuringADragGetsTheKeys()
    {
        const Home home;
        Player player(home);
        const QPoint onAChip = player.pixelOn(Square);
        player.press(Qt::LeftButton, onAChip);
        player.key(Qt::Key_F1);
        player.release(Qt::LeftButton, onAChip);
        player.key(Qt::Key_Escape);
        QVERIFY(!player.help().isShown());
    }

    void aDragShowsWhereTheChipWouldLand()
    {
        const Home home;
        Player player(home);
        const auto landing = [&] {
            return player.game().chipList()->index(Square).data(ChipListModel::LandingRole).toMap();
        };
        player.press(Qt::LeftButton, player.pixelOn(Square));
        player.moveTo(player.pixelOf({1.2, 2.3}));
        QVERIFY(landing()["visible"].toBool());
        QCOMPARE(landing()["centre"], QPointF(1, 2));
        player.moveTo(player.pixelOf({3, 3}));
        QVERIFY(!landing()["visible"].toBool());
        player.release(Qt::LeftButton, player.pixelOf({3, 3}));
        QCOMPARE(player.position().state(Square).fit, Fit::Misfit);
    }

    void noChipIsLostOffScreenOrByResizing()
    {
        const Home home;
        Player player(home);
        player.resize(1900, 700);
        player.drag(Ell, {-40, 3});
        player.drag(Tee, {40, 40});
        player.resize(800, 1100);
        player.drag(Square, {3, -40});
        for (const QSize size : {QSize(800, 600), QSize(1900, 600), QSize(760, 1100)}) {
            player.resize(size.width(), size.height());
            const QRect table = player.rectOf(player.find("table")).adjusted(-1, -1, 1, 1);
            for (int chip = 0; chip < 8; ++chip) {
                const Box box = player.input().shownPose(chip).bounds(
                    player.position().puzzle().chip(chip).outline);
                QVERIFY(table.contains(player.pixelOf({box.left, box.top})));
                QVERIFY(table.contains(player.pixelOf({box.right, box.bottom})));
            }
        }
    }
};

const TestRegistration<TestChipsPlay> chipsPlayTest;

} // namespace baibian::chips

#include "tst_chips_play.moc"
