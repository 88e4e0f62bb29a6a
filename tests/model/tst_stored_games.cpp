#include "model/falling/falling_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/sandbox.h"

using namespace baibian;

// The folder holds version 1 of the formats, and is never to be edited.
class TestStoredGames : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void opensWhatVersion1Stored()
    {
        const Home home;
        copyFolder(fixture("games-home-1"), home.path(""));
        Sandbox app(home);
        QCOMPARE(app.game().heading(), "Cat");
        QCOMPARE(app.position().seats().size(), 4U);
        QCOMPARE(app.position().state(1).fit, chips::Fit::Misfit);
        app.game().gallery()->setShown(true);
        await([&] { return app.game().gallery()->packProgress().at(3) == "0/1"; });

        auto& marks = app.show<tictactoe::TictactoeGame>();
        QCOMPARE(marks.session()->puzzleCode(), "baibian:tictactoe:1:.../.x./...,3");
        QCOMPARE(marks.standing()->tally(), (QList{1, 0, 0}));

        auto& blocks = app.show<falling::FallingGame>();
        QCOMPARE(blocks.session()->moves(), 2);
        QCOMPARE(blocks.well()->held().isEmpty(), false);
        QCOMPARE(blocks.well()->piece()->cells(), "T./TT/T.");
        QCOMPARE(blocks.highScores()->best().first().toStringList().last(), "226");
        QCOMPARE(app.notices().text(), "");
    }
};

QTEST_MAIN(TestStoredGames)
#include "tst_stored_games.moc"
