#include "engine/sliding/notation.h"
#include "model/falling/falling_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QTest>

namespace baibian::importer_test {

using chips::letterELine;
using Kind = Notices::Kind;

class TestImporter : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void contentDecidesTheGameWhateverTheNameAndWhateverIsShowing()
    {
        const Home home;
        Sandbox app(home);
        app.showSliding();
        app.open(home.write("levels.dat", letterELine + "#Mine"));
        app.awaitHeading("Mine");
        QCOMPARE(app.controller().current()->id(), "chips");

        app.open(home.write("map.txt", "1 2 3/4 0 6/7 5 8\n"));
        await([&] { return app.sliding().session()->recordKey() == "3x3-practice"; });
        QCOMPARE(app.controller().current()->id(), "sliding");

        app.open(home.write("code.png", "Try this: baibian:tictactoe:1:x../.../...,3\n"));
        QCOMPARE(app.controller().current()->id(), "tictactoe");

        app.paste(letterELine + "#Pasted");
        app.awaitHeading("Pasted");
    }

    void aFileOfSlidingBoardsIsPlayedOneAfterAnother()
    {
        const Home home;
        Sandbox app(home);
        app.open(
            home.write("boards.txt", "# Mine\n1 2 3/4 0 6/7 5 8\n1 2 3/4 5 6/8 7 0\n1 2/0 3\n"));
        QCOMPARE(app.notices().details().size(), 1);
        const sliding::SlidingSession& session = *app.sliding().session();
        for (const char* board : {"1 2 3/4 0 6/7 5 8", "1 2/0 3", "1 2 3/4 0 6/7 5 8"}) {
            await([&] { return session.isUnderWay() && boardText(session.position()) == board; });
            app.run("nextBoard");
        }
    }

    void aSlowImportNeverPullsThePlayerOutOfAnotherGame()
    {
        const Home home;
        Sandbox app(home);
        app.controller().openFile(home.write("big.txt", (letterELine + "#Big\n").repeated(55'000)));
        await([&] { return app.notices().kind() == Kind::Progress; });
        app.controller().setCurrent(&app.sliding());
        QCOMPARE(app.notices().kind(), Kind::Progress);
        app.notices().dismiss();
        app.show<tictactoe::TictactoeGame>().mark(4);

        await([&] { return !app.controller().importer().isBusy(); });
        QCOMPARE(app.controller().current()->id(), "tictactoe");
        QCOMPARE(app.level(), LevelId("classic", 0));
        QCOMPARE(app.packTexts(chips::PackListModel::NameRole).last(), "big.txt");

        app.notices().pressButton();
        app.awaitHeading("Big");
        QCOMPARE(app.controller().current()->id(), "chips");
    }

    void aCancelledOrReplacedImportLeavesNoTrace()
    {
        const Home home;
        Sandbox app(home);
        const QString big = home.write("big.txt", (letterELine + '\n').repeated(55'000));
        app.controller().openFile(big);
        await([&] { return app.notices().kind() == Kind::Progress; });
        app.notices().pressButton();
        QVERIFY(!app.controller().importer().isBusy());

        app.controller().openFile(big);
        app.open(home.write("small.txt", letterELine));
        QCOMPARE(app.packTexts(chips::PackListModel::NameRole).mid(builtInPacks),
                 QStringList{"small.txt"});
    }

    void aReplyGoesAwaySoonAndStaysWithItsGame()
    {
        const Home home;
        Sandbox app(home);
        app.open(home.write("map.txt", letterELine + "\n1,1"));
        QCOMPARE(app.notices().kind(), Kind::Refusal);
        QVERIFY(app.notices().remainingMs() > 0 && app.notices().remainingMs() < 20'000);
        app.show<falling::FallingGame>();
        QCOMPARE(app.notices().kind(), Kind::None);

        app.notices().show(Kind::Storage, "about every game");
        app.showSliding();
        QCOMPARE(app.notices().kind(), Kind::Storage);
        QCOMPARE(app.notices().remainingMs(), -1);
    }
};

const TestRegistration<TestImporter> importerTest;

} // namespace baibian::importer_test

#include "tst_importer.moc"
