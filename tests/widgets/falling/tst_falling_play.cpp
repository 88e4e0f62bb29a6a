#include "support/falling_player.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

#include <QMenuBar>

namespace baibian::falling {

namespace {

class Player : public FallingPlayer<WindowDriver> {
public:
    using FallingPlayer::FallingPlayer;

    void hold(Qt::Key key) { QTest::keyPress(window().windowHandle(), key); }
    void cancelDrag(Qt::Key key) { QTest::keyRelease(window().windowHandle(), key); }
};

} // namespace

class TestFallingPlay : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void playsClassicWithRealKeys()
    {
        const Home home;
        Player player(home);
        QVERIFY(player.find("cover") != nullptr);
        player.key(Qt::Key_Space);
        QCOMPARE(player.textOf("countdown"), "3");
        player.play(positionWith("classic", PieceKind::I, {"#########."}));
        QVERIFY(player.find("hold") == nullptr);

        player.key(Qt::Key_C);
        QVERIFY(!player.attempt().isAssisted());
        player.key(Qt::Key_Space);
        player.hold(Qt::Key_Right);
        QCOMPARE(player.piece().left(), 6);
        player.pass(300);
        player.cancelDrag(Qt::Key_Right);
        const int rim = player.rectOf(player.find("stack")).right();
        QCOMPARE(player.rectOf(player.find("piece")).right(), rim);
        player.hold(Qt::Key_Down);
        player.pass(1000);
        QCOMPARE(player.find("score")->property("value"), "10");
        QVERIFY(player.find("badgeProgress") != nullptr);

        player.key(Qt::Key_Escape);
        QCOMPARE(player.loop().stage(), GameLoop::Paused);
        QVERIFY(player.find("stack") == nullptr);
    }

    void playsAModernGameToItsSummary()
    {
        const Home home;
        Player player(home);
        player.click("setup");
        player.click("marathon");
        await([&] { return player.find("startOptionMore") != nullptr; });
        player.click("startOptionMore");
        player.click("proceed");
        player.pass(1500);
        QCOMPARE(player.own().level(), 2);

        // In this mode C holds the piece, and must not turn on the coach.
        player.key(Qt::Key_C);
        QVERIFY(!player.blocks().well()->held().isEmpty());
        QVERIFY(!player.attempt().isCoaching());
        QCOMPARE(player.rectOf(player.find("ghost")).bottom(),
                 player.rectOf(player.find("stack")).bottom());
        for (int piece = 0; piece < 25; ++piece)
            player.key(Qt::Key_Space);
        QVERIFY(player.find("result") != nullptr && player.find("verdict") != nullptr);
        QCOMPARE(player.blocks().summary()->rank(), 1);

        player.key(Qt::Key_Return);
        player.key(Qt::Key_H);
        await([&] { return player.find("outline") != nullptr; });
        player.click("showAnswer");
        QVERIFY(player.loop().isWatching());
    }

    void theSystemsRepeatsAreIgnored()
    {
        const Home home;
        Player player(home);
        player.play(positionWith("classic", PieceKind::O));
        player.hold(Qt::Key_Left);
        for (const bool isPress : {false, true, false, true})
            QTest::simulateEvent(player.window().windowHandle(), isPress, Qt::Key_Left, {}, {},
                                 true);
        QCOMPARE(player.piece().left(), 3);
        player.pass(300);
        QCOMPARE(player.piece().left(), 0);
    }

    void aMenuPausesAndLeavesNoKeyDown()
    {
        const Home home;
        Player player(home);
        player.play(positionWith("classic", PieceKind::O));
        player.hold(Qt::Key_Left);
        QMenu* menu = player.window().menuBar()->actions().first()->menu();
        menu->popup({});
        await([&] { return !player.loop().isLive(); });
        menu->close();
        // There is no window manager here to give the focus back to the window.
        player.window().activateWindow();
        await([&] { return player.attempt().isInView(); });
        player.click("proceed");
        player.pass(2000);
        QCOMPARE(player.loop().stage(), GameLoop::Running);
        QCOMPARE(player.piece().left(), 3);
    }

    void aKeyIsReboundEvenIfTheMenusHadIt()
    {
        const Home home;
        Player player(home);
        player.click("keys");
        player.click("key00");
        player.key(Qt::Key_H);
        QCOMPARE(player.textOf("key00"), "H");
        player.click("delayMore");
        player.click("patterns");
        player.key(Qt::Key_Escape);

        player.play(positionWith("classic", PieceKind::O));
        player.hold(Qt::Key_H);
        player.pass(167, 1);
        QCOMPARE(player.piece().left(), 3);
        QVERIFY(!player.attempt().isAssisted());
        QVERIFY(player.find("piece")->property("patterned").toBool());
    }

    void theWellFillsTheRoomBetweenTheHeaderAndTheButtons()
    {
        const Home home;
        Player player(home);
        for (const QSize size : {QSize(800, 600), QSize(1280, 800), QSize(1920, 1080)}) {
            player.resize(size.width(), size.height());
            const int room = player.rectOf(player.find("hint")).top()
                             - player.rectOf(player.find("instructions")).bottom();
            QVERIFY(player.rectOf(player.find("well")).height() > 0.88 * room);
        }
    }

    void aHighStackShowsAWarning()
    {
        const Home home;
        Player player(home);
        player.play(
            positionWith("classic", PieceKind::O, std::vector<std::string>(15, "#.........")));
        QVERIFY(player.find("danger") == nullptr);
        player.play(
            positionWith("classic", PieceKind::O, std::vector<std::string>(16, "#.........")));
        QVERIFY(player.find("danger") != nullptr);
    }

    void aPuzzleIsChosenAndSolvedAndAStackIsPainted()
    {
        const Home home;
        Player player(home);
        player.click("setup");
        player.click("puzzle");
        player.click("puzzle1");
        await([&] {
            return player.find("well") != nullptr && player.blocks().openPuzzleIndex() == 0;
        });
        player.key(Qt::Key_Space);
        QVERIFY(player.find("nextPuzzle") != nullptr);

        player.key(Qt::Key_E, Qt::ControlModifier);
        const QRect canvas = player.rectOf(player.find("canvas"));
        player.click("brushT");
        player.click(Qt::LeftButton, canvas.bottomRight() - QPoint(3, 3));
        player.click("practise");
        await([&] { return player.own().stack.row(0) == ".........T"; });
        player.key(Qt::Key_Space);
        QCOMPARE(player.attempt().moves(), 1);
    }
};

const TestRegistration<TestFallingPlay> fallingPlayTest;

} // namespace baibian::falling

#include "tst_falling_play.moc"
