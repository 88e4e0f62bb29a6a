#include "model/gomoku/gomoku_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

namespace baibian::gomoku {

class TestGomokuPlay : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void twoPlayWithTheMouseAndKeysAndTheResultCoversNoStone()
    {
        const Home home;
        WindowDriver app(home);
        app.resize(800, 600);
        app.show<tictactoe::TictactoeGame>();
        for (const char* button : {"setup", "preset15"})
            app.click(button);
        auto& game = app.gameOfType<GomokuGame>();
        await([&] { return !game.nextStone().isEmpty(); });
        for (const char* button : {"setup", "level0", "done"})
            app.click(button);

        const QRect board = app.rectOf(app.find("board"));
        for (const int cell : {0, 224, 1, 223, 2, 222, 3, 14})
            app.click(Qt::LeftButton,
                      board.topLeft()
                          + QPoint(2 * (cell % 15) + 1, 2 * (cell / 15) + 1) * board.width() / 30);
        for (int press = 0; press < 11; ++press)
            app.key(Qt::Key_Left);
        app.key(Qt::Key_Space);
        QCOMPARE(game.session()->position().winner(), Mark::X);
        await([&] { return app.find("result") != nullptr; });
        QVERIFY(!app.rectOf(app.find("result")).intersects(board));

        app.click("review");
        app.click("move4");
        app.key(Qt::Key_Left);
        QCOMPARE(game.review()->current(), 3);
    }
};

const TestRegistration<TestGomokuPlay> gomokuPlayTest;

} // namespace baibian::gomoku

#include "tst_gomoku_play.moc"
