#include "model/falling/falling_game.h"
#include "model/gomoku/gomoku_game.h"
#include "model/tictactoe/tictactoe_game.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QFile>

namespace baibian {

// Opens the fixture folders that hold version 1 of the formats, which must never be edited.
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
        QCOMPARE(app.position().placedChips().size(), 4U);
        QCOMPARE(app.position().state(1).fit, chips::Fit::Misfit);
        app.game().showLevels();
        await([&] { return app.progressOf("Dice") == "0/1"; });

        auto& marks = app.show<tictactoe::TictactoeGame>();
        QCOMPARE(marks.session()->puzzleCode(), "baibian:tictactoe:1:.../.x./...,3");
        QCOMPARE(marks.status()->tally(), (QList{1, 0, 0}));

        auto& blocks = app.show<falling::FallingGame>();
        QCOMPARE(blocks.session()->moves(), 2);
        QCOMPARE(blocks.well()->held().isEmpty(), false);
        QCOMPARE(blocks.well()->piece()->cells(), "T./TT/T.");
        QCOMPARE(blocks.summary()->best(), "226");
        QCOMPARE(app.notices().kind(), Notices::Kind::None);
    }

    void opensWhatTheEditorOfVersion1Stored()
    {
        const Home home;
        copyFolder(fixture("editor-home-1"), home.path(""));
        Sandbox app(home);
        chips::PackDocument& document = *app.game().editor()->document();
        await([&] { return document.packName() == "Week 1 猫"; });
        QCOMPARE(document.rowCount(), 3);
        QCOMPARE(document.draftPack().pack().levels.size(), 2U);
        QVERIFY(document.draftPack().pack().levels.back().puzzle->isTangram());

        app.game().levelList()->choose(0);
        await([&] { return app.game().foundSolutions()->count() == 1; });
        QCOMPARE(app.notices().kind(), Notices::Kind::None);
    }

    void opensPlayersArchivesAndMatchesOfVersion1_data()
    {
        QTest::addColumn<bool>("isExported");
        QTest::addRow("stored") << false;
        QTest::addRow("exported") << true;
    }

    void opensPlayersArchivesAndMatchesOfVersion1()
    {
        QFETCH(bool, isExported);
        const Home home;
        if (!isExported)
            copyFolder(fixture("family-home-1"), home.path(""));
        Sandbox app(home);
        if (isExported) {
            app.open(fixture("family-home-1/family.baibian-players"));
            app.switchTo(*app.players().all().at(1));
            app.notices().dismiss();
        }
        QCOMPARE(app.players().all().last()->name(), "小明");
        QCOMPARE(app.players().all().last()->avatar(), "fox");

        auto& stones = app.show<gomoku::GomokuGame>();
        QCOMPARE(stones.session()->moves(), 3);
        stones.showGames();
        await([&] { return stones.gameList()->rowCount() == 1; });
        stones.reviewListedGame(0);
        await([&] { return stones.review()->moves()->rowCount() == 9; });

        auto& blocks = app.show<falling::FallingGame>();
        QCOMPARE(blocks.modeChooser()->modeName(), "versus");
        QCOMPARE(blocks.session()->position().own.stats.pieces, 3);
        QCOMPARE(chips::must(blocks.session()->position().match).terms.handicap, 1);

        sliding::SlidingGame& tiles = app.showSliding();
        app.run("solves");
        tiles.replayListedSolve(0);
        await([&] { return tiles.replay()->isShown(); });

        app.show<chips::ChipsGame>();
        await([&] { return app.game().race()->hasBegun(); });
        QCOMPARE(app.notices().kind(), Notices::Kind::None);
    }

    void oneBadSaveIsKeptAsideAndHarmsNoOther_data()
    {
        QTest::addColumn<QString>("victim");
        QTest::addColumn<int>("fault"); // The save is cut off, empty, or from a newer version.
        for (const char* save : {"chips/saves/c2a01d49716dbaf26707.json", "sliding/saves/4x4.json",
                                 "sliding/saves/3x2.json", "tictactoe/saves/3x3-3.json",
                                 "falling/saves/marathon.json"}) {
            for (int fault = 0; fault < 3; ++fault)
                QTest::addRow("%s %d", save, fault) << save << fault;
        }
    }

    void oneBadSaveIsKeptAsideAndHarmsNoOther()
    {
        QFETCH(QString, victim);
        QFETCH(int, fault);
        const Home home;
        copyFolder(fixture("sliding-home-1/data"), home.path("data"));
        copyFolder(fixture("games-home-1"), home.path(""));
        QByteArray bad = contentOf(home.dataPath(victim));
        bad = std::array{bad.first(bad.size() / 2), QByteArray(),
                         QByteArray(bad).replace(json("'version':1"), json("'version':2"))}
                  .at(fault);
        writeFile(home.dataPath(victim), bad);

        Sandbox app(home);
        sliding::SlidingGame& tiles = app.showSliding();
        for (const QSize size : {QSize(4, 4), QSize(3, 2)}) {
            tiles.boardChooser()->setProperty("size", size);
            await([&] { return tiles.session()->position().size().width == size.width(); });
        }
        auto& marks = app.show<tictactoe::TictactoeGame>();
        auto& blocks = app.show<falling::FallingGame>();
        await([&] { return app.notices().isWarning(); });
        const QString keptAs =
            app.notices().text().sliced(app.notices().text().indexOf(home.dataPath(victim)));
        QVERIFY(QFile::exists(keptAs));
        QCOMPARE(contentOf(keptAs), bad);
        app.notices().dismiss();
        QCOMPARE(app.notices().kind(), Notices::Kind::None);

        QCOMPARE(app.position().placedChips().size(), victim.startsWith("chips") ? 0U : 4U);
        QCOMPARE(marks.session()->position().markCount(), victim.startsWith("tictactoe") ? 0 : 1);
        QCOMPARE(blocks.session()->moves(), victim.startsWith("falling") ? 0 : 2);
        QCOMPARE(marks.status()->tally(), (QList{1, 0, 0}));
        QCOMPARE(blocks.summary()->best(), "226");
    }
};

const TestRegistration<TestStoredGames> storedGamesTest;

} // namespace baibian

#include "tst_stored_games.moc"
