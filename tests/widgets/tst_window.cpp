#include "support/chips_examples.h"
#include "support/chips_player.h"
#include "support/screens.h"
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
        app.awaitLevel("classic", 1);
        app.key(Qt::Key_V, Qt::ControlModifier);
        app.awaitLevel("classic", 0);

        app.key(Qt::Key_H);
        await([&] {
            return app.game().tone() == Game::Good && app.textOf("message") == app.game().message();
        });
        app.click("coach");
        QVERIFY(app.action("coach")->isChecked());
    }

    void helpCoversTheGameAndGivesTheKeysBack()
    {
        const Home home;
        WindowDriver app(home);
        app.key(Qt::Key_F1);
        QVERIFY(app.find("help") != nullptr);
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
        QVERIFY(app.session().clock().isRunning());
        QWidget other;
        other.show();
        other.activateWindow();
        await([&] { return !app.session().clock().isRunning(); });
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
            app.action("theme3")->trigger();
            await([&] { return looksDark(app) == 2; });
        }
        WindowDriver app(home);
        QCOMPARE(looksDark(app), 2);
        app.action("theme1")->trigger();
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
        QCOMPARE(app.textOf("notice"), app.notices().text());
        QCOMPARE(app.notices().details().size(), 1);
        app.key(Qt::Key_Escape);
        QVERIFY(app.find("notice") == nullptr);
        app.click("setup");
        app.click("removePack");
        app.awaitLevel("classic", 0);
    }

    void manyPacksAreListedWithoutBeingLoaded()
    {
        const Home home;
        for (int pack = 100; pack < 400; ++pack) {
            home.write(QString("data/baibian/chips/packs/p%1.json").arg(pack),
                       json("{'format': 'baibian-pack', 'version': 1, 'name': 'Week', 'levels': "
                            "[{'chips': [['##']], 'board': ['..']}]}"));
        }
        WindowDriver app(home);
        app.resize(760, 520);
        await([&] {
            return app.packTexts(chips::PackListModel::NameRole).size() == 300 + builtInPacks;
        });
        app.click("setup");
        await([&] { return app.find("level1") != nullptr; });
        QVERIFY(app.window().rect().contains(app.rectOf(app.find("level1"))));
        QVERIFY(app.find("pack100") == nullptr);

        app.find("packList")->forceActiveFocus();
        app.key(Qt::Key_End);
        await([&] {
            return app.find("pack308") != nullptr
                   && app.find("pack308")->property("chosen").toBool();
        });
        const QStringList progress = app.packTexts(chips::PackListModel::ProgressRole);
        QCOMPARE(progress.mid(14).count("0/1"), 1);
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

        // The page is deleted later, and the sleep makes the tooltip fall due before that.
        app.moveTo(button);
        app.controller().setCurrent(&app.sliding());
        QTest::qSleep(600);
        QCoreApplication::processEvents();
        QVERIFY(!showsTip());
    }

    void aMenuItemAndItsButtonShowTheSameCommand()
    {
        const Home home;
        WindowDriver app(home);
        for (Game* game : app.controller().games()) {
            app.controller().setCurrent(game);
            await([&] { return game->session()->phase() != Session::Loading; });
            for (const char* id :
                 {"newPuzzle", "setup", "undo", "redo", "restart", "coach", "hint", "showAnswer"}) {
                Command* command = game->command(id);
                QCOMPARE(app.action(id), command->action());
                QCOMPARE(app.find(id)->property("command").value<Command*>(), command);
                QCOMPARE(app.find(id)->isEnabled(), command->action()->isEnabled());
            }
        }
    }

    void leavingTheGameDuringADragPutsTheChipBack()
    {
        const Home home;
        Player app(home);
        const Pose atHome = app.pose(Square);
        app.press(Qt::LeftButton, app.pixelOn(Square));
        const QPoint onBoard = app.pixelOf({1, 1});
        app.moveTo(onBoard);
        app.key(Qt::Key_2, Qt::ControlModifier);
        app.release(Qt::LeftButton, onBoard);
        app.key(Qt::Key_1, Qt::ControlModifier);
        app.moveTo(onBoard + QPoint(40, 40));
        QCOMPARE(app.input().grip(), ChipInput::Empty);
        QCOMPARE(app.input().shownPose(Square), atHome);
    }

    void aNoticeCoversNoButtonAndNoBoard()
    {
        const Home home;
        WindowDriver app(home);
        visitEveryScreen(app, [&](const QString& screen) {
            if (app.controller().screens()->sheet() != nullptr)
                return;
            for (const QSize size : {QSize(800, 600), QSize(1280, 800)}) {
                for (const int details : {0, 50}) {
                    app.notices().show(Notices::Kind::Refusal,
                                       QString("word ").repeated(10 + details),
                                       QStringList(details, "detail"));
                    app.resize(size.width(), size.height());
                    const QQuickItem* card = app.find("noticeCard");
                    QVERIFY2(card != nullptr && app.window().rect().contains(app.rectOf(card)),
                             qPrintable(screen));
                    for (const QQuickItem* item : app.items()) {
                        const bool matters =
                            item->inherits("QQuickAbstractButton")
                            || QStringList{"well", "board", "grid", "photo", "silhouette"}.contains(
                                item->objectName());
                        QVERIFY2(!matters || card->isAncestorOf(item)
                                     || !app.rectOf(item).intersects(app.rectOf(card)),
                                 qPrintable(screen + ": " + item->objectName()
                                            + item->property("text").toString()));
                    }
                }
            }
            app.notices().dismiss();
        });
    }

    void theMenuOpensAFile()
    {
        const Home home;
        WindowDriver app(home);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        app.action("open")->trigger();
        auto* dialog = app.window().findChild<QFileDialog*>();
        emit dialog->fileSelected(home.write("map.txt", letterELine + "#Chosen"));
        app.awaitHeading("Chosen");
    }
};

const TestRegistration<TestWindow> windowTest;

} // namespace baibian::chips

#include "tst_window.moc"
