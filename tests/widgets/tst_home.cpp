#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

#include <QQuickWidget>

namespace baibian {

class TestHome : public QObject {
    Q_OBJECT

    static void awaitItem(WindowDriver& app, const QString& name)
    {
        await([&] {
            return app.window().view()->rootObject() != nullptr && app.find(name) != nullptr;
        });
        app.window().view()->grabFramebuffer();
    }

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void theArrowKeysLeadFromHomeToEveryGame()
    {
        const Home home;
        WindowDriver app(home);
        const QList<std::pair<QString, QList<Qt::Key>>> routes{
            {"sliding", {Qt::Key_Right}},
            {"tictactoe", {Qt::Key_Right}},
            {"falling", {Qt::Key_Right}},
            {"gomoku", {Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_Down}},
            {"gomoku", {}},
            {"chips", {Qt::Key_Right}}};
        for (const auto& [game, keys] : routes) {
            app.key(Qt::Key_0, Qt::ControlModifier);
            awaitItem(app, "continue");
            for (const Qt::Key key : keys)
                app.key(key);
            app.key(Qt::Key_Return);
            QCOMPARE(app.controller().current()->id(), game);
            QVERIFY(!app.controller().home()->isShown());
        }
        app.awaitLevel("daily", 0);
    }

    void aPlayerIsAddedByPicturesAndSwitchedToInTwoClicks()
    {
        const Home home;
        WindowDriver app(home);
        const WId windowId = app.window().winId();
        QVERIFY(app.find("playersEntry") == nullptr);
        for (const char* name :
             {"homeEntry", "whoIsPlaying", "newPlayer", "frog", "beginner", "done"}) {
            awaitItem(app, name);
            app.click(name);
        }
        awaitItem(app, "table");
        QCOMPARE(app.players().current()->avatar(), "frog");
        QVERIFY(app.find("clock") == nullptr);

        for (const char* name : {"playersEntry", "player0"}) {
            awaitItem(app, name);
            app.click(name);
        }
        awaitItem(app, "clock");
        QCOMPARE(app.players().current()->number(), 1);
        QCOMPARE(app.window().winId(), windowId);
    }
};

const TestRegistration<TestHome> homeTest;

} // namespace baibian

#include "tst_home.moc"
