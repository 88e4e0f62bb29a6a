#include "support/chips_examples.h"
#include "support/chips_player.h"
#include "support/test_registry.h"
#include "widgets/start_up.h"

namespace baibian::chips {

class TestChipsWithoutReading : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void theFirstLevelShowsAHandAndIsSolvedByTwoClicks()
    {
        const Home home;
        Player player(home, FirstLevel::AsForANewPlayer);
        await([&] { return player.find("handDemo") != nullptr; });
        QVERIFY(player.find("goal") != nullptr);
        player.click(Qt::LeftButton, player.pixelOn(0));
        QVERIFY(player.find("handDemo") == nullptr);
        player.doubleClick(player.pixelOf({2.5, 6.5}));
        QVERIFY(player.find("result") != nullptr);
        QCOMPARE(player.session().moves(), 1);
    }

    void draggingTheRingTurnsTheChipInOneMove()
    {
        const Home home;
        Player player(home);
        player.click(Qt::LeftButton, player.pixelOn(Tee));
        const QRect ring = player.rectOf(player.find("ring"));
        const QPoint right(ring.right() - 3, ring.center().y());
        const QPoint nearlyLeft(ring.left(), ring.center().y() + 20);
        player.press(Qt::LeftButton, right);
        player.moveTo({ring.center().x(), ring.bottom()});
        player.moveTo(nearlyLeft);
        player.release(Qt::LeftButton, nearlyLeft);
        QCOMPARE(player.pose(Tee).angle, 2 * quarterTurn);
        QCOMPARE(player.session().moves(), 1);
        QCOMPARE(player.input().selected(), Tee);
    }

    void theRingIsNeverClippedAndCrossesNoButton()
    {
        const Home home;
        Player player(home);
        player.resize(800, 600);
        const QRect table = player.rectOf(player.find("table"));
        const QRect room(QPoint(table.left(), 0),
                         QPoint(table.right(), player.rectOf(player.find("hint")).top()));
        for (const Point corner : {Point{-40, -40}, Point{40, 40}, Point{-40, 40}}) {
            player.drag(LongBar, corner);
            for (int chip = 0; chip < 8; ++chip) {
                player.input().select(chip);
                QVERIFY(room.contains(player.rectOf(player.find("ring"))));
            }
        }
    }

    void noTipCoversAControl()
    {
        const Home home;
        Player player(home);
        player.resize(800, 600);
        player.click("setup");
        await([&] { return player.find("level1") != nullptr; });
        player.moveTo(player.rectOf(player.find("share")).center());
        await([&] { return player.find("tip") != nullptr; });
        const QRect tip = player.rectOf(player.find("tip"));
        QVERIFY(player.window().rect().contains(tip));
        for (const QQuickItem* item : player.items())
            QVERIFY(!item->inherits("QQuickAbstractButton")
                    || !player.rectOf(item).intersects(tip));
    }

    void foundSolutionsCanBeLeafedThroughAfterAWinAndOnTheCard()
    {
        const Home home;
        Player player(home);
        player.goTo("first-tangrams", 4);
        for (const PlacedChips& solution : allSolutionsOf(player.position().puzzle())) {
            player.session().restart();
            for (const auto& [chip, pose] : solution)
                player.session().play({Move::Kind::Drop, chip, pose});
        }
        for (const bool isOnCard : {false, true}) {
            if (isOnCard)
                player.click("setup");
            await([&] { return player.find("solutionPage") != nullptr; });
            QCOMPARE(player.textOf("solutionPage"), "2/2");
            player.click("nextSolution");
            QCOMPARE(player.textOf("solutionPage"), "1/2");
        }
    }
};

const TestRegistration<TestChipsWithoutReading> chipsWithoutReadingTest;

} // namespace baibian::chips

#include "tst_chips_without_reading.moc"
