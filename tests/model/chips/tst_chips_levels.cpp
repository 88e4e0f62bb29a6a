#include "files/core/language.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

namespace baibian::chips {

namespace {

const QByteArray smallPack =
    json("{'format': 'baibian-pack', 'name': 'Small', 'chips': [['##'], ['#']], 'levels': ["
         "{'name': 'One', 'board': ['...']},"
         "{'name': 'Two', 'board': ['..', '.#']},"
         "{'name': 'Three', 'board': ['..', '#.']}]}");

} // namespace

class TestChipsLevels : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }
    void init() { failOnWarnings(); }

    void anUnfinishedLevelKeepsItsChips()
    {
        const Home home;
        Sandbox app(home);
        QCOMPARE(app.game().caption(), "Classic · 1 of 55");
        app.session().play(dropAt(Square, 1, 1));
        app.game().newPuzzle();
        app.game().newPuzzle();
        app.awaitHeading("Letter T");
        QCOMPARE(app.session().moves(), 0);

        const LevelListModel& levelList = *app.game().levelList();
        QVERIFY(levelList.index(0).data(LevelListModel::BegunRole).toBool());
        QVERIFY(!levelList.index(1).data(LevelListModel::BegunRole).toBool());
        app.game().levelList()->choose(0);
        app.awaitHeading("Letter E");
        QCOMPARE(app.position().state(Square).fit, Fit::Placed);
    }

    void afterTheLastLevelComesTheFirstUnsolved()
    {
        const Home home;
        Sandbox app(home);
        app.solve();
        LevelListModel& levelList = *app.game().levelList();
        QCOMPARE(levelList.progress(), "1 of 55 solved");
        QCOMPARE(levelList.index(0).data(LevelListModel::BestTimeRole), "0:00");
        levelList.choose(54);
        app.game().newPuzzle();
        app.awaitHeading("Earth 土");
    }

    void badLevelsAreListedAndTheGoodOnesPlay()
    {
        const Home home;
        Sandbox app(home);
        const QByteArray walledIn =
            "1,0,1,1,1,1," + QByteArray("0,").repeated(7) + QByteArray("1,").repeated(23);
        app.open(home.write("%1 地图.txt", QByteArray("1,").repeated(36) + '\n' + letterELine
                                               + "#Mine\n" + walledIn));
        QCOMPARE(app.notices().text(), "Opened 1 level from “%1 地图.txt”, and left out 2:");
        QCOMPARE(app.notices().details(),
                 (QStringList{"line 1: level 1: 36 cells to fill, but the chips cover 28",
                              "line 3: level 3: the chips can’t fill this board in any way"}));
        app.awaitHeading("Mine");
        QCOMPARE(app.game().caption(), "%1 地图.txt · 1 of 1");
    }

    void aWrongFileLeavesTheGameAlone()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Square, 1, 1));
        app.open(home.write("notes.txt", "Buy milk"));
        QVERIFY(app.notices().text().startsWith("Can’t open “notes.txt”: it is neither"));
        app.open(home.write("bad.txt", "1,0,1"));
        QCOMPARE(app.notices().details().size(), 1);
        QCOMPARE(app.game().caption(), "Classic · 1 of 55");
        QCOMPARE(app.session().moves(), 1);
    }

    void anOpenedPackIsThereNextTimeWithoutItsFile()
    {
        const Home home;
        {
            Sandbox app(home);
            app.open(home.write("small.baibian", smallPack));
            app.game().newPuzzle();
            app.awaitHeading("Two");
            app.session().play(dropAt(0, 1, 0.5));
        }
        QVERIFY(QFile::remove(home.path("small.baibian")));
        Sandbox app(home);
        QCOMPARE(app.game().caption(), "Small · 2 of 3");
        QCOMPARE(app.position().state(0).fit, Fit::Placed);
    }

    void progressSurvivesRenamingAndRemoving()
    {
        const Home home;
        Sandbox app(home);
        LevelListModel& levelList = *app.game().levelList();
        app.open(home.write("small.baibian", smallPack));
        app.awaitHeading("One");
        app.solve();

        levelList.setShown(true);
        levelList.removePack();
        QCOMPARE(levelList.packNames(),
                 (QStringList{"Classic", "Tangram", "Pentominoes", "Dice", "Endless", "Daily"}));
        app.awaitHeading("Letter E");

        for (int time = 0; time < 2; ++time)
            app.open(home.write("small.baibian", QByteArray(smallPack).replace("One", "Uno")));
        app.awaitHeading("Two");
        levelList.setShown(true);
        QCOMPARE(levelList.packNames().mid(6), QStringList{"Small"});
        QCOMPARE(levelList.progress(), "1 of 3 solved");
    }

    void aCodePlaysOnAnotherMachine()
    {
        const Home mine;
        Sandbox sender(mine);
        sender.open(mine.write("small.baibian", smallPack));
        sender.awaitHeading("One");

        const Home theirs;
        Sandbox(theirs).game().newPuzzle();
        Sandbox receiver(theirs);
        receiver.shell().launch({{}, sender.session().puzzleCode()});
        await([&] { return receiver.game().caption() == "Pasted puzzles · 1 of 1"; });
        QCOMPARE(receiver.session().puzzleCode(), sender.session().puzzleCode());

        receiver.shell().openCode("baibian:chips:1:"
                                  + QString::fromStdString(puzzleText(letterE())));
        receiver.awaitHeading("Letter E");
    }

    void packsOutliveADamagedIndex()
    {
        const Home home;
        const auto paste = [](Sandbox& app, const QString& board, const QString& caption) {
            app.shell().openCode("baibian:chips:1:grid," + board + ",xx");
            await([&] { return app.game().caption() == caption; });
        };
        {
            Sandbox app(home);
            app.open(home.write("small.baibian", smallPack));
            paste(app, "oo", "Pasted puzzles · 1 of 1");
            app.game().levelList()->setShown(true);
            QVERIFY(!app.game().levelList()->canRemovePack());
        }
        writeFile(home.dataPath("chips/library.json"), "{");
        Sandbox app(home);
        paste(app, "o/o", "Pasted puzzles · 2 of 2");
        await([&] { return app.game().levelList()->packNames().contains("Small"); });
    }

    void aBadCodeIsRefusedWithItsCause()
    {
        const Home home;
        Sandbox app(home);
        for (const auto& [code, cause] : {std::pair{"baibian:chips:1:grid,ooo", "damaged"},
                                          {"baibian:chips:1:grid,oxo,xx", "can’t fill"},
                                          {"baibian:chess:1:e4", "doesn’t have"}}) {
            app.shell().openCode(code);
            await([&, expected = cause] { return app.notices().text().contains(expected); });
            QCOMPARE(app.game().heading(), "Letter E");
        }
    }
};

const TestRegistration<TestChipsLevels> chipsLevelsTest;

} // namespace baibian::chips

#include "tst_chips_levels.moc"
