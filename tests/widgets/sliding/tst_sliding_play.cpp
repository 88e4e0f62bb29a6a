#include "support/sliding_examples.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

#include <QClipboard>
#include <QGuiApplication>

namespace baibian::sliding {

namespace {

class Player : public WindowDriver {
public:
    explicit Player(const Home& home) : WindowDriver(home)
    {
        key(Qt::Key_2, Qt::ControlModifier);
        showSliding();
    }

    SlidingSession& slides() { return *sliding().session(); }

    QPoint pixelOf(int cell)
    {
        const QRect board = rectOf(find("board"));
        const Size size = slides().position().size();
        return board.topLeft()
               + QPoint(2 * size.columnOf(cell) + 1, 2 * size.rowOf(cell) + 1) * board.width()
                     / (2 * size.width);
    }

    void paste(const QString& board)
    {
        QGuiApplication::clipboard()->setText(board);
        key(Qt::Key_V, Qt::ControlModifier);
        await([this] { return slides().recordKey().endsWith("-practice"); });
    }
};

} // namespace

class TestSlidingPlay : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void playsAGameWithTheMouse()
    {
        const Home home;
        Player player(home);
        player.click("setup");
        player.click("size3");
        player.click("columnsMore");
        player.click("koi");
        player.click("done");
        await([&] {
            return player.sliding().tilePicture()->pictureId() == "koi"
                   && player.slides().recordKey() == "4x3";
        });
        QVERIFY(player.find("wholePicture") != nullptr);

        player.doubleClick(player.pixelOf(0));
        QCOMPARE(player.slides().phase(), Session::Playing);
        QCOMPARE(player.slides().moves(), 0);
        QVERIFY(player.find("wholePicture") == nullptr);

        // The clicks come as fast as possible, long before the tiles' animations have ended.
        PatternTableCache tables;
        SearchBudget budget;
        const Line line = solve(player.slides().position(), tables, budget).line;
        for (const Direction move : line) {
            const Board& board = player.slides().position();
            player.click(Qt::LeftButton, player.pixelOf(board.size().source(board.blank(), move)));
        }
        QVERIFY(player.find("result") != nullptr);
        QCOMPARE(player.slides().moves(), std::ssize(line));
        await([&] { return player.textOf("remark").contains(QString::number(line.size())); });

        await([&] { return !player.find("board")->property("guardsResult").toBool(); });
        player.click(Qt::LeftButton, player.pixelOf(0));
        QCOMPARE(player.slides().phase(), Session::Ready);
        QVERIFY(player.find("wholePicture") != nullptr);
    }

    void playsAGameWithTheKeysByFollowingHints()
    {
        const Home home;
        Player player(home);
        player.key(Qt::Key_Space);
        QCOMPARE(player.slides().phase(), Session::Playing);
        player.paste("4 1 3/7 2 6/5 8 0");
        for (int hints = 0; hints < 40 && player.slides().phase() == Session::Playing; ++hints) {
            player.key(Qt::Key_H);
            await([&] { return player.find("hinted") != nullptr; });
            constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
            player.key(arrows.at(static_cast<std::size_t>(player.slides().advice().line.front())));
        }
        QCOMPARE(player.slides().phase(), Session::Finished);
        player.key(Qt::Key_Space);
        QCOMPARE(player.slides().phase(), Session::Ready);
    }

    void draggingAndHoveringMoveTiles()
    {
        const Home home;
        Player player(home);
        player.paste("1 2 3/4 5 0/7 8 6");
        player.press(Qt::LeftButton, player.pixelOf(3));
        player.moveTo(player.pixelOf(4));
        player.release(Qt::LeftButton, player.pixelOf(4));
        QCOMPARE(boardText(player.slides().position()), "1 2 3/0 4 5/7 8 6");
        player.moveTo(player.pixelOf(3));
        QCOMPARE(player.slides().moves(), 2);

        player.action("hover")->trigger();
        player.moveTo(player.pixelOf(0));
        player.moveTo(player.pixelOf(2));
        QCOMPARE(boardText(player.slides().position()), "2 3 0/1 4 5/7 8 6");
    }

    void pauseHidesTheBoardAndHoldingTheGoalShowsIt()
    {
        const Home home;
        Player player(home);
        player.key(Qt::Key_Space);
        const QPoint goal = player.rectOf(player.find("goal")).center();
        player.press(Qt::LeftButton, goal);
        QVERIFY(player.find("wholePicture") != nullptr);
        player.release(Qt::LeftButton, goal);
        QVERIFY(player.find("wholePicture") == nullptr);

        player.key(Qt::Key_P);
        QVERIFY(player.find("tiles") == nullptr);
        player.click(Qt::LeftButton, player.pixelOf(0));
        QVERIFY(player.find("tiles") != nullptr);
        QCOMPARE(player.slides().moves(), 0);
    }

    void thePictureIsDrawnAgainWhenTheWindowOutgrowsIt()
    {
        const Home home;
        Player player(home);
        const auto side = [&] { return player.sliding().tilePicture()->art().picture.width(); };
        await([&] { return side() > 0; });
        const int smallSide = side();
        QVERIFY(smallSide >= player.find("wholePicture")->width());

        player.resize(2200, 1400);
        const qreal shownSide = player.find("wholePicture")->width();
        QVERIFY(shownSide > smallSide);
        await([&] { return side() >= shownSide; });
    }

    void aPastedPictureIsCroppedAndUsed()
    {
        const Home home;
        WindowDriver player(home);
        QGuiApplication::clipboard()->setImage(threeColours({400, 200}));
        player.key(Qt::Key_V, Qt::ControlModifier);
        await([&] { return player.find("photo") != nullptr; });

        const QRect photo = player.rectOf(player.find("photo"));
        player.press(Qt::LeftButton, photo.center());
        player.moveTo({photo.left(), photo.center().y()});
        player.release(Qt::LeftButton, {photo.left(), photo.center().y()});
        QCOMPARE(player.sliding().cropper()->frame(), QRectF(0, 0, 0.5, 1));
        player.click("usePhoto");
        await([&] { return player.sliding().tilePicture()->isPhoto(); });
    }

    void everyScreenFitsASmallWindowAndSwitchingGamesLosesNothing()
    {
        const Home home;
        Player player(home);
        player.resize(800, 600);
        player.sliding().boardChooser()->setWantedSize({10, 10});
        await([&] { return player.slides().recordKey() == "10x10"; });
        player.key(Qt::Key_Space);
        const Board board = player.slides().position();
        QVERIFY(
            !player.rectOf(player.find("board")).intersects(player.rectOf(player.find("goal"))));
        QVERIFY(player.window().rect().contains(player.rectOf(player.find("goal"))));
        player.key(Qt::Key_L, Qt::ControlModifier);
        player.resize(800, 600);
        QVERIFY(player.window().rect().contains(player.rectOf(player.find("done"))));
        player.key(Qt::Key_Escape);
        player.key(Qt::Key_F1);
        player.key(Qt::Key_Escape);

        player.key(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(player.textOf("heading"), "Letter E");
        QVERIFY(!player.slides().clock().isRunning());
        player.key(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(player.slides().position(), board);
    }

    void theKeysWorkInAListOfSolvesThatHasBeenEmpty()
    {
        const Home home;
        Player player(home);
        player.paste("1 2 3/4 5 0/7 8 6");
        player.key(Qt::Key_Up);
        player.run("solves");
        QQuickItem* list = player.find("resultList");
        player.click("group0");
        QCOMPARE(list->property("count"), 0);
        player.click("group2");
        list->forceActiveFocus();
        QCOMPARE(list->property("count"), 1);
        player.key(Qt::Key_Delete);
        QCOMPARE(list->property("count"), 0);
        player.key(Qt::Key_Delete);
    }
};

const TestRegistration<TestSlidingPlay> slidingPlayTest;

} // namespace baibian::sliding

#include "tst_sliding_play.moc"
