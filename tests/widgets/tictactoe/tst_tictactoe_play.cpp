#include "model/tictactoe/tictactoe_game.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

namespace baibian::tictactoe {

namespace {

class Player : public WindowDriver {
public:
    explicit Player(const Home& home) : WindowDriver(home) { show<TictactoeGame>(); }

    TictactoeGame& ttt() { return gameOfType<TictactoeGame>(); }
    const Board& board() { return ttt().session()->position(); }

    QPoint pixelOf(int cell)
    {
        const QRect area = rectOf(find("board"));
        const int columns = board().variant().width;
        return area.topLeft()
               + QPoint(2 * (cell % columns) + 1, 2 * (cell / columns) + 1) * area.width()
                     / (2 * columns);
    }

    void mark(const QList<int>& cells)
    {
        for (const int cell : cells)
            click(Qt::LeftButton, pixelOf(cell));
    }
};

} // namespace

class TestTictactoePlay : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void twoPeoplePlayWithTheMouse()
    {
        const Home home;
        Player player(home);
        QVERIFY(!player.textOf("stateX").isEmpty());
        player.mark({4, 4});
        QCOMPARE(player.textOf("stateX"), "");
        QVERIFY(!player.textOf("stateO").isEmpty());
        player.mark({1, 0, 2});
        player.doubleClick(player.pixelOf(8));
        QCOMPARE(player.board().winner(), Mark::X);
        QCOMPARE(player.textOf("result"), player.ttt().status()->result());
        QVERIFY(player.find("strike") != nullptr);

        QTest::qWait(600); // For this long after the end, clicks do not start a new game.
        player.doubleClick(player.pixelOf(4));
        QCOMPARE(player.board().markCount(), 0);
        QVERIFY(player.textOf("winsX").startsWith('1'));
    }

    void theOverlayLeavesEveryLineVisible()
    {
        const QList<QList<int>> rows{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
                                     {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};
        const Home home;
        Player player(home);
        for (const QSize size : {QSize(760, 520), QSize(1280, 800)}) {
            player.resize(size.width(), size.height());
            for (const QList<int>& row : rows) {
                QList<int> others{0, 1, 2, 3, 4, 5, 6, 7, 8};
                others.removeIf([&](int cell) { return row.contains(cell); });
                player.mark({row[0], others[0], row[1], others[1], row[2]});
                player.resize(size.width(), size.height());
                const QRect card = player.rectOf(player.find("gameOver"));
                QVERIFY(player.window().rect().contains(card));
                const QLineF line(player.pixelOf(row[0]), player.pixelOf(row[2]));
                for (int step = 0; step <= 20; ++step)
                    QVERIFY(!card.adjusted(-15, -15, 15, 15)
                                 .contains(line.pointAt(step / 20.0).toPoint()));
                player.key(Qt::Key_N, Qt::ControlModifier);
            }
        }
    }

    void aGameIsPlayedByKeysAlone()
    {
        const Home home;
        Player player(home);
        for (const Qt::Key step : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right}) {
            player.key(Qt::Key_Space);
            player.key(step);
        }
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            player.key(key);
        QCOMPARE(player.board().winner(), Mark::X);
        QCOMPARE(player.textOf("result"), player.ttt().status()->result());
        await([&] {
            player.key(Qt::Key_Space);
            return player.board().markCount() == 0;
        });
    }

    void theComputerOpensAGame()
    {
        const Home home;
        Player player(home);
        player.click("setup");
        player.click("preset6");
        player.click("level4");
        player.click("computerBegins");
        player.click("done");
        await([&] { return player.board().markCount() == 1; });
        QCOMPARE(player.board().variant(), (BoardVariant{6, 6, 4}));
        player.mark({0});
        QVERIFY(player.ttt().computer().isThinking());
        await([&] { return player.board().markCount() == 3; });
        player.click("undo");
        QCOMPARE(player.board().markCount(), 1);
    }
};

const TestRegistration<TestTictactoePlay> tictactoePlayTest;

} // namespace baibian::tictactoe

#include "tst_tictactoe_play.moc"
