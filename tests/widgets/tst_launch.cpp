#include "support/chips_examples.h"
#include "support/program.h"

using namespace baibian;
using namespace baibian::chips;

class TestLaunch : public QObject {
    Q_OBJECT

private slots:
    void aSecondLaunchHandsOverAndAKilledOneLeavesNothingInTheWay()
    {
        const Home home;
        const auto library = [&] { return contentOf(home.dataPath("chips/library.json")); };
        home.write("first.txt", letterELine);
        home.write("second.txt", letterELine);
        {
            Program owner("baibian", {}, home);
            await([&] { return library().contains("classic"); });
            QCOMPARE(Program("baibian", {"--game", "chips", "first.txt"}, home).status(), 0);
            await([&] { return library().contains("first.txt"); });
            QCOMPARE(owner.state(), QProcess::Running);
            QVERIFY(!owner.readAllStandardError().contains("qrc:"));
        }
        QVERIFY(QFile::exists(home.dataPath("lock")));
        const Program heir("baibian", {"second.txt"}, home);
        await([&] { return library().contains("second.txt"); });
        QVERIFY(library().contains("first.txt"));
        QCOMPARE(heir.state(), QProcess::Running);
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

QTEST_GUILESS_MAIN(TestLaunch)
#include "tst_launch.moc"
