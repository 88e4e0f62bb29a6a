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
        QCOMPARE(app.level(), LevelId("classic", 0));
        app.session().play(dropAt(Square, 1, 1));
        app.game().newPuzzle();
        app.game().newPuzzle();
        app.awaitLevel("classic", 2);
        QCOMPARE(app.session().moves(), 0);

        app.game().showLevels();
        const LevelListModel& levelList = *app.game().levelList();
        QVERIFY(levelList.index(0).data(LevelListModel::BegunRole).toBool());
        QVERIFY(!levelList.index(1).data(LevelListModel::BegunRole).toBool());
        app.game().levelList()->choose(0);
        app.awaitLevel("classic", 0);
        QCOMPARE(app.position().state(Square).fit, Fit::Placed);
    }

    void afterTheLastLevelComesTheFirstUnsolved()
    {
        const Home home;
        Sandbox app(home);
        app.solve();
        LevelListModel& levelList = *app.game().levelList();
        app.game().showLevels();
        QCOMPARE(app.progressOf("Classic"), "1/55");
        QCOMPARE(levelList.index(0).data(LevelListModel::BestTimeRole), "0:00");
        levelList.choose(54);
        app.game().newPuzzle();
        app.awaitLevel("classic", 1);
    }

    void badLevelsAreListedAndTheGoodOnesPlay()
    {
        const Home home;
        Sandbox app(home);
        const QByteArray walledIn =
            "1,0,1,1,1,1," + QByteArray("0,").repeated(7) + QByteArray("1,").repeated(23);
        app.open(home.write("%1 地图.txt", QByteArray("1,").repeated(36) + '\n' + letterELine
                                               + "#Mine\n" + walledIn));
        QCOMPARE(app.notices().details().size(), 2);
        app.awaitHeading("Mine");
        QCOMPARE(app.game().openLevel().pack->pack.name.text(), "%1 地图.txt");
        QCOMPARE(app.game().openLevel().pack->size(), 1);
    }

    void aWrongFileLeavesTheGameAlone()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Square, 1, 1));
        app.open(home.write("notes.txt", "Buy milk"));
        QCOMPARE(app.notices().kind(), Notices::Kind::Refusal);
        app.open(home.write("bad.txt", "1,0,1"));
        QCOMPARE(app.notices().details().size(), 1);
        QCOMPARE(app.level(), LevelId("classic", 0));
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
        QCOMPARE(app.game().heading(), "Two");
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

        app.game().showLevels();
        levelList.removePack();
        QCOMPARE(app.packTexts(PackListModel::NameRole),
                 (QStringList{"First steps", "First tangrams", "Classic", "Tangram", "Logic",
                              "Pentominoes", "Dice", "Endless", "Daily"}));
        app.awaitLevel("classic", 0);

        for (int time = 0; time < 2; ++time)
            app.open(home.write("small.baibian", QByteArray(smallPack).replace("One", "Uno")));
        app.awaitHeading("Two");
        app.game().showLevels();
        QCOMPARE(app.packTexts(PackListModel::NameRole).mid(builtInPacks), QStringList{"Small"});
        QCOMPARE(app.packTexts(PackListModel::ProgressRole).last(), "1/3");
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
        receiver.controller().launch({{}, sender.session().puzzleCode()});
        receiver.awaitLevel("pasted", 0);
        QCOMPARE(receiver.session().puzzleCode(), sender.session().puzzleCode());

        receiver.paste("baibian:chips:1:" + QString::fromStdString(puzzleText(letterE())));
        receiver.awaitLevel("classic", 0);
    }

    void packsOutliveADamagedIndex()
    {
        const Home home;
        const auto paste = [](Sandbox& app, const QString& board, int index) {
            app.paste("baibian:chips:1:grid," + board + ",xx");
            app.awaitLevel("pasted", index);
        };
        {
            Sandbox app(home);
            app.open(home.write("small.baibian", smallPack));
            paste(app, "oo", 0);
            app.game().showLevels();
            QVERIFY(!app.game().levelList()->canRemovePack());
        }
        writeFile(home.dataPath("chips/library.json"), "{");
        Sandbox app(home);
        paste(app, "o/o", 1);
        await([&] { return app.packTexts(chips::PackListModel::NameRole).contains("Small"); });
    }

    void aBadCodeIsRefused()
    {
        const Home home;
        Sandbox app(home);
        for (const char* code :
             {"baibian:chips:1:grid,ooo", "baibian:chips:1:grid,oxo,xx", "baibian:chess:1:e4"}) {
            app.paste(code);
            QCOMPARE(app.notices().kind(), Notices::Kind::Refusal);
            QCOMPARE(app.level(), LevelId("classic", 0));
        }
    }
};

const TestRegistration<TestChipsLevels> chipsLevelsTest;

} // namespace baibian::chips

#include "tst_chips_levels.moc"
