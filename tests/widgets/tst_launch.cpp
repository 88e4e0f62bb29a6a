#include "support/chips_examples.h"
#include "support/program.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "widgets/program_run.h"
#include "widgets/start_up.h"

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
