#include "support/chips_examples.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/start_up.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QQuickWidget>

namespace baibian::chips {

class TestWindow : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setUpApplication(); }
    void init() { failOnWarnings(); }

    void theStandardShortcutsWork()
    {
        const Home home;
        WindowDriver app(home);
        app.session().play(dropAt(Square, 1, 1));
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.session().moves(), 0);
        app.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.session().moves(), 1);

        app.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), app.session().puzzleCode());
        app.key(Qt::Key_N, Qt::ControlModifier);
        app.awaitHeading("Earth 土");
        app.key(Qt::Key_V, Qt::ControlModifier);
        app.awaitHeading("Letter E");

        app.key(Qt::Key_H);
        await([&] { return app.textOf("message").startsWith("Try"); });
        app.click("coach");
        QVERIFY(app.action("Coach")->isChecked());
    }

    void helpCoversTheGameAndGivesTheKeysBack()
    {
        const Home home;
        WindowDriver app(home);
        app.key(Qt::Key_F1);
        QCOMPARE(app.textOf("help"), "How to play");
        app.key(Qt::Key_H);
        app.key(Qt::Key_2);
        QVERIFY(!app.session().isAssisted());
        QCOMPARE(app.input().selected(), -1);
        app.key(Qt::Key_Escape);
        QVERIFY(app.find("help") == nullptr);
        app.key(Qt::Key_2);
        QCOMPARE(app.input().selected(), 1);
    }

    void theClockStopsWhileAnotherWindowIsActive()
    {
        const Home home;
        WindowDriver app(home);
        app.session().play(dropAt(Square, 1, 1));
        QVERIFY(app.session().isClockRunning());
        QWidget other;
        other.show();
        other.activateWindow();
        await([&] { return !app.session().isClockRunning(); });
    }

    void theButtonsFitEveryWidth()
    {
        const Home home;
        WindowDriver app(home);
        for (int width = app.window().minimumWidth(); width <= 1280; width += 20) {
            app.resize(width, 600);
            int edge = 0;
            for (const char* name :
                 {"setup", "newPuzzle", "undo", "redo", "restart", "coach", "hint", "showAnswer"}) {
                const QRect button = app.rectOf(app.find(name));
                QVERIFY2(button.left() > edge && app.window().rect().contains(button), name);
                edge = button.right();
            }
            if (width == 800)
                QVERIFY(app.find("undo")->property("compact").toBool());
        }
        QVERIFY(!app.find("undo")->property("compact").toBool());
    }

    void theThemeFollowsTheSystemUntilOneIsChosen()
    {
        const Home home;
        const auto looksDark = [](WindowDriver& app) {
            const QImage picture = app.window().grab().toImage();
            const bool menuIsDark = picture.pixelColor(600, 5).lightness() < 128;
            const bool tableIsDark = picture.pixelColor(600, 40).lightness() < 128;
            return int{menuIsDark} + int{tableIsDark};
        };
        {
            WindowDriver app(home);
            QCOMPARE(looksDark(app), 0);
            app.action("Dark")->trigger();
            await([&] { return looksDark(app) == 2; });
        }
        WindowDriver app(home);
        QCOMPARE(looksDark(app), 2);
        app.action("Follow the system")->trigger();
        await([&] { return looksDark(app) == 0; });
    }

    void aDroppedFileOpensAndItsNamesStayText()
    {
        const Home home;
        WindowDriver app(home);
        const QString name = "<img src=\"nowhere.png\"><b>%1</b>";
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(
            home.write("map.txt", letterELine + '#' + name.toUtf8() + "\n1,1"))});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
        const QPointF middle = app.window().rect().center();
#else
        const QPoint middle = app.window().rect().center();
#endif
        QDragEnterEvent enter(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &enter);
        QDropEvent drop(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &drop);

        app.awaitHeading(name);
        QCOMPARE(app.textOf("heading"), name);
        QVERIFY(app.textOf("notice").contains("left out 1"));
        app.key(Qt::Key_Escape);
        QVERIFY(app.find("notice") == nullptr);
        app.click("setup");
        app.click("removePack");
        app.awaitHeading("Letter E");
    }

    void aTipWaitsAndNeverOutlivesItsPage()
    {
        const Home home;
        WindowDriver app(home);
        app.resize(800, 600);
        const auto showsTip = [&] {
            const QQuickItem* top = app.window().view()->quickWindow()->contentItem();
            return std::ranges::any_of(top->childItems(), [](const QQuickItem* layer) {
                return layer->inherits("QQuickOverlay") && !layer->childItems().isEmpty();
            });
        };
        const QPoint button = app.rectOf(app.find("newPuzzle")).center();
        app.moveTo(button);
        await(showsTip);
        app.moveTo(button - QPoint(0, 100));
        await([&] { return !showsTip(); });

        // The page is deleted later, and on a busy machine the tip is due before that.
        app.moveTo(button);
        app.shell().setCurrent(&app.sliding());
        QTest::qSleep(600);
        QCoreApplication::processEvents();
        QVERIFY(!showsTip());
    }

    void theMenuOpensAFile()
    {
        const Home home;
        WindowDriver app(home);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        app.action("Open…")->trigger();
        auto* dialog = app.window().findChild<QFileDialog*>();
        emit dialog->fileSelected(home.write("map.txt", letterELine + "#Chosen"));
        app.awaitHeading("Chosen");
    }
};

const TestRegistration<TestWindow> windowTest;

} // namespace baibian::chips

#include "tst_window.moc"
