#include "model/games.h"
#include "qml/core/theme.h"
#include "support/chips_examples.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/window_driver.h"
#include "widgets/program_run.h"
#include "widgets/start_up.h"
#include "widgets/window_scale.h"
#include <QDBusVariant>

#include <QApplication>
#include <QMenu>

namespace baibian::chips {

class TestLaunch : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
        QSKIP("Only the XDG variables keep the program away from your own saves");
#endif
        setUpApplication();
    }

    void helpAndVersionNeedNoDisplay()
    {
        const Home home;
        const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
        qputenv("QT_QPA_PLATFORM", "none");
        Program help("baibian", {"--help"}, home);
        Program version("baibian", {"--game", "chips", "--version"}, home);
        Program allHelp("baibian", {"--help-all"}, home);
        Program mistake("baibian", {"--gane", "chips"}, home);
        qputenv("QT_QPA_PLATFORM", platform);
        QCOMPARE(mistake.status(), 2);
        QCOMPARE((QList{help.status(), version.status(), allHelp.status()}), (QList{0, 0, 0}));
        QVERIFY(help.readAllStandardOutput().contains("--player"));
        QVERIFY(version.readAllStandardOutput().contains(BAIBIAN_VERSION));
    }

    void keysPressedBeforeTheBoardAppearsAreNotLost()
    {
        const Home home;
        AppController app(foldersOf(home), makeGames);
        app.launchAtStart({.game = "sliding"});
        MainWindow window(app);
        window.show();
        QVERIFY(window.view() == nullptr);
        QTest::simulateEvent(window.windowHandle(), true, Qt::Key_Space, {}, " ", false);
        await([&] { return app.current()->session()->phase() == Session::Playing; });
    }

    void theStoredTextSizeScalesOnlyThisStart()
    {
        const Home home;
        Sandbox(home).players().windowSettings().setValue(PlayerRoster::textSizeSetting, 150);
        {
            const WindowScale size(foldersOf(home).settings);
            QCOMPARE(qgetenv("QT_SCALE_FACTOR"), "1.5");
        }
        QVERIFY(!qEnvironmentVariableIsSet("QT_SCALE_FACTOR"));
        QCOMPARE(WindowScale::percentInUse(), 150);
    }

    void theThemeFollowsTheDesktopPortal()
    {
        const Home home;
        WindowDriver app(home);
        DesktopTheme& desktop = app.window().desktopTheme();
        const auto isDarkAfter = [&](const char* group, const char* key, const QVariant& value) {
            desktop.takeSetting(group, key, QDBusVariant(value));
            return Theme::instance().window().lightnessF() < 0.5F;
        };
        QVERIFY(isDarkAfter("org.gnome.desktop.interface", "gtk-theme", "Greybird-dark"));
        QVERIFY(!isDarkAfter("org.freedesktop.appearance", "color-scheme", 2));
        QVERIFY(isDarkAfter("org.freedesktop.appearance", "color-scheme", 1));
        QVERIFY(isDarkAfter("org.freedesktop.appearance", "color-scheme", 0));
        QVERIFY(!isDarkAfter("org.gnome.desktop.interface", "gtk-theme", "Greybird"));
    }

    void aSecondLaunchHandsOverAndAKilledOneLeavesNothingInTheWay()
    {
        const Home home;
        const auto library = [&] { return contentOf(home.dataPath("chips/library.json")); };
        home.write("first.txt", letterELine);
        home.write("second.txt", letterELine);
        {
            Program owner("baibian", {}, home);
            await([&] { return library().contains("first-steps"); });
            QCOMPARE(Program("baibian", {"--game", "chips", "first.txt"}, home).status(), 0);
            await([&] { return library().contains("first.txt"); });
            // Another thread writes the pack itself, and the kill has to come after that too.
            await([&] {
                return !QDir(home.dataPath("chips/packs")).entryList({"*.json"}).isEmpty();
            });
            QCOMPARE(owner.state(), QProcess::Running);
            QVERIFY(!owner.readAllStandardError().contains("qrc:"));
        }
        QVERIFY(QFile::exists(home.dataPath("lock")));
        const Program heir("baibian", {"second.txt"}, home);
        await([&] { return library().contains("second.txt"); });
        QVERIFY(library().contains("first.txt"));
        QCOMPARE(heir.state(), QProcess::Running);
    }

    void aLaunchAfterAChangeOfLanguageStillHandsOver()
    {
        const Home home;
        home.write("later.txt", letterELine);
        const auto actionCalled = [](const QString& text) -> QAction* {
            for (const QWidget* window : QApplication::topLevelWidgets()) {
                // Every menu is a top-level widget of its own.
                for (QAction* action : window->actions()) {
                    if (action->text().contains(text))
                        return action;
                }
            }
            return nullptr;
        };
        std::optional<Program> second;
        QTimer step;
        step.callOnTimeout([&] {
            if (actionCalled("Quit") != nullptr)
                actionCalled("简体中文")->trigger();
            else if (!second)
                second.emplace("baibian", QStringList{"later.txt"}, home);
            else if (second->state() == QProcess::NotRunning
                     && contentOf(home.dataPath("chips/library.json")).contains("later.txt"))
                QCoreApplication::quit();
        });
        step.start(20);
        QTimer patience;
        patience.callOnTimeout([] { QCoreApplication::exit(EXIT_FAILURE); });
        patience.start(60000);

        QCOMPARE(runOrHandOver(foldersOf(home), {}), EXIT_SUCCESS);
        QVERIFY(second && second->status() == 0);
    }

    void anEmptyLockIsNotInTheWay()
    {
        const Home home;
        writeFile(home.dataPath("lock"), "");
        const Program program("baibian", {}, home);
        await([&] { return QFile::exists(home.dataPath("chips/library.json")); });
        QVERIFY(!contentOf(home.dataPath("lock")).isEmpty());
    }

    void wrongArgumentsAreExplained()
    {
        const Home home;
        Program program("baibian", {"--game", "chess"}, home);
        QCOMPARE(program.status(), 2);
        QVERIFY(program.readAllStandardError().contains("Choose from: chips"));
        QCOMPARE(Program("baibian", {"--fast"}, home).status(), 2);
        QCOMPARE(Program("baibian", {"a", "b"}, home).status(), 2);
    }
};

const TestRegistration<TestLaunch> launchTest;

} // namespace baibian::chips

#include "tst_launch.moc"
