#include "engine/falling/bot.h"
#include "support/falling_player.h"
#include "support/model_mirror.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

namespace baibian::falling {

namespace {

class App : public FallingPlayer<Sandbox> {
public:
    using FallingPlayer::FallingPlayer;

    void type(Qt::Key key)
    {
        blocks().pressKey(key, 0, false);
        blocks().releaseKey(key, 0);
    }

    void topOut()
    {
        for (int piece = 0; piece < 40; ++piece)
            type(Qt::Key_Space);
        QCOMPARE(loop().stage(), GameLoop::Over);
    }

    void awaitPlacements()
    {
        await([this] { return !attempt().advice().line.empty() || !attempt().isUnderWay(); });
    }

    QString best(int place)
    {
        return blocks().highScores()->best().value(place).toStringList().value(1);
    }
};

} // namespace

class TestFallingGame : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void speedDoesNotDependOnTheFrameRateAndAStallDropsNothing()
    {
        const Home home;
        App app(home);
        for (const int frameMs : {4, 20, 150}) {
            app.play(positionWith("classic", PieceKind::T));
            app.pass(3000, frameMs);
            QCOMPARE(app.piece().bottom(), 14);
        }
        await([&] { return app.attempt().time().count() > 300; });
        const auto before = app.attempt().time();
        app.pass(20000, 20000);
        QCOMPARE(app.piece().bottom(), 14);
        QVERIFY(app.attempt().time() < before);
    }

    void everyKindOfPauseStopsPlayAndForgetsHeldKeys()
    {
        const Home home;
        App app(home);
        const std::vector<std::function<void(bool)>> pauses{
            [&](bool on) { on ? app.run("pause") : void(); },
            [&](bool on) { on ? app.type(Qt::Key_Escape) : void(); },
            [&](bool on) { app.controller().setWindowActive(!on); },
            [&](bool on) { app.help().setShown(on); },
            [&](bool on) { app.blocks().setupScreen().setShown(on); },
            [&](bool on) {
                app.controller().setCurrent(on ? app.controller().games().first() : &app.blocks());
            }};
        for (const auto& setPaused : pauses) {
            app.play(positionWith("classic", PieceKind::T));
            app.pass(700);
            app.blocks().pressKey(Qt::Key_Left, 0, false);
            const Piece before = app.piece();
            setPaused(true);
            app.type(Qt::Key_Right);
            app.pass(3000);
            setPaused(false);
            QCOMPARE(app.loop().stage(), GameLoop::Paused);
            QVERIFY(!app.attempt().clock().isRunning());
            app.type(Qt::Key_Right);
            app.pass(3000);

            app.run("pause");
            for (const int count : {3, 2, 1}) {
                QCOMPARE(app.loop().countdown(), count);
                app.type(Qt::Key_Up);
                app.pass(500);
            }
            app.pass(400);
            QCOMPARE(app.loop().stage(), GameLoop::Running);
            QVERIFY(app.piece() == before);
        }
    }

    void theWellShowsFullRowsBeforeTheyGo()
    {
        const Home home;
        App app(home);
        const WellModel& well = *app.blocks().well();
        const QAbstractItemModelTester tester(app.blocks().well());
        const ModelMirror mirror(well);
        const QSignalSpy announced(app.blocks().scoreboard(), &Scoreboard::announced);
        const auto role = [&](int row, int name) { return well.index(row).data(name); };
        app.choose("sprint");
        app.play(positionWith("sprint", PieceKind::I, {"#####.####", ".####.####", "#####.####"}));
        app.type(Qt::Key_Up);
        app.type(Qt::Key_Space);
        QVERIFY(role(0, WellModel::ClearingRole).toBool()
                && role(2, WellModel::ClearingRole).toBool());
        QCOMPARE(role(1, WellModel::DropRole), 1);
        QCOMPARE(role(3, WellModel::DropRole), 2);
        QCOMPARE(announced.value(0).value(1), "+300");
        app.pass(300);
        QCOMPARE(role(0, WellModel::CellsRole), ".OOOOIOOOO");
        QCOMPARE(well.clearProgress(), 0);
        QVERIFY(mirror.isUpToDate());
    }

    void wordingOfAchievements()
    {
        const Home home;
        App app(home);
        const QSignalSpy announced(app.blocks().scoreboard(), &Scoreboard::announced);
        app.choose("marathon");
        Position start =
            positionWith("marathon", PieceKind::I, std::vector<std::string>(4, "#####.####"));
        start.stats = {.rows = 8, .clearsInARow = 1, .lastClearWasDifficult = true};
        app.play(start);
        app.type(Qt::Key_Up);
        app.type(Qt::Key_Space);
        QCOMPARE(announced.value(0),
                 (QVariantList{QStringList{"Perfect clear", "Four rows", "Back-to-back", "Combo 1",
                                           "Up to level 2"},
                               "+4,450"}));
    }

    void aGameComesBackPausedWithItsPieceInTheAir()
    {
        const Home home;
        const Home killed;
        App app(home);
        app.choose("marathon");
        app.start();
        app.type(Qt::Key_Space);
        await([&] {
            return contentOf(home.dataPath("falling/saves/marathon.json")).contains("\"cursor\":1");
        });
        app.type(Qt::Key_C);
        app.type(Qt::Key_Left);
        app.type(Qt::Key_Up);
        app.pass(2500);
        const ActivePiece activePiece = app.loop().controller().activePiece();
        await([&] {
            return contentOf(home.dataPath("falling/saves/marathon.clock"))
                .contains(activePieceText(activePiece).c_str());
        });
        copyFolder(home.path(""), killed.path(""));

        App again(killed);
        QCOMPARE(again.loop().stage(), GameLoop::Paused);
        QVERIFY(again.loop().controller().activePiece() == activePiece);
        QCOMPARE(again.attempt().puzzleCode(), app.attempt().puzzleCode());
    }

    void aSaveDoesNotGrowWithTheGame()
    {
        for (const auto& [mode, mostBytes] :
             {std::pair("classic", 1000), std::pair("practice", 50000)}) {
            const Home home;
            {
                App app(home);
                app.choose(mode);
                app.play(Position(*app.attempt().position().mode, 1));
                for (int piece = 0; piece < 10000; ++piece) {
                    const Position& position = app.attempt().position();
                    const auto choice = bestDrop(position.well(), position.current, visibleRows);
                    app.attempt().commit({choice.value_or(ScoredPlacement()).piece}, false);
                }
            }
            QVERIFY(contentOf(home.dataPath("falling/saves/" + QString(mode) + ".json")).size()
                    < mostBytes);
            QCOMPARE(App(home).attempt().moves(), 10000);
        }
    }

    void onlyPracticeTakesPiecesBack()
    {
        const Home home;
        App app(home);
        app.choose("sprint");
        app.start();
        app.type(Qt::Key_Space);
        QVERIFY(!app.attempt().canUndo());

        app.choose("practice");
        app.start();
        const QString fresh = app.attempt().puzzleCode();
        app.topOut();
        const int pieces = app.attempt().moves();
        for (int piece = 0; piece < pieces; ++piece)
            app.attempt().undo();
        QCOMPARE(app.loop().stage(), GameLoop::Running);
        QCOMPARE(app.attempt().puzzleCode(), fresh);
        app.run("pause");
        app.attempt().redo();
        QCOMPARE(app.attempt().moves(), 1);
        QCOMPARE(app.loop().stage(), GameLoop::Running);
    }

    void undoBringsBackTheGameBeforeANewOne()
    {
        const Home home;
        App app(home);
        app.choose("marathon");
        app.start();
        app.type(Qt::Key_Space);
        app.type(Qt::Key_Left);
        const Piece before = app.piece();
        app.blocks().newPuzzle();
        app.blocks().setStartLevel(15);
        app.pass(9000);
        QCOMPARE(app.loop().stage(), GameLoop::NotStarted);
        app.attempt().undo();
        QCOMPARE(app.loop().stage(), GameLoop::Paused);
        QVERIFY(app.piece() == before);
        QCOMPARE(app.attempt().moves(), 1);

        // A hint for a pasted copy of the game also marks the game itself as assisted.
        app.paste(app.attempt().puzzleCode());
        app.blocks().hint();
        app.attempt().undo();
        QVERIFY(app.attempt().isAssisted() && !app.attempt().isReplay());
    }

    void highScoresAreByModeAndLeaveOutHelpAndReplays()
    {
        const Home home;
        QString score;
        {
            App app(home);
            app.choose("marathon");
            app.blocks().setStartLevel(6);
            QCOMPARE(app.blocks().scoreboard()->level(), "6");
            app.start();
            app.topOut();
            score = app.blocks().scoreboard()->score();
            QCOMPARE(app.blocks().highScores()->rank(), 1);
            app.type(Qt::Key_Space);
            QCOMPARE(app.loop().stage(), GameLoop::Over);

            app.attempt().restart();
            QVERIFY(app.attempt().isReplay());
            app.start();
            app.topOut();
            app.type(Qt::Key_Return);
            app.blocks().hint();
            app.start();
            app.topOut();
        }
        App app(home);
        QCOMPARE(app.best(0), score);
        QCOMPARE(app.best(1), "–");
        QCOMPARE(app.blocks().highScores()->assisted().size(), 1);

        app.choose("sprint");
        app.start();
        app.topOut();
        QCOMPARE(app.best(0), "–");
        Position nearlyDone = positionWith("sprint", PieceKind::I, {"###....###"});
        nearlyDone.stats.rows = 39;
        app.play(nearlyDone);
        app.type(Qt::Key_Space);
        QCOMPARE(app.blocks().highScores()->rank(), 1);
        QVERIFY(app.best(0).startsWith("0:0"));
    }

    void aHintMovesOnWhenItsPlaceIsOutOfReach()
    {
        const Home home;
        App app(home);
        std::vector<std::string> rows(8, "..#.......");
        rows.resize(10, "..########");
        app.play(positionWith("classic", PieceKind::O, rows));
        const DrawnPiece& hint = *app.blocks().well()->hint();
        app.blocks().hint();
        app.awaitPlacements();
        QVERIFY(app.attempt().isAssisted());
        QCOMPARE(hint.area(), QRectF(0, 0, 2, 2));
        app.pass(11 * 600);
        QVERIFY(hint.area().left() > 2);
        app.pass(8 * 600);
        QCOMPARE(app.attempt().moves(), 1);
        QCOMPARE(hint.cells(), "");

        app.attempt().setCoaching(true);
        await([&] { return !hint.cells().isEmpty(); });
    }

    void theComputerPlaysUntilAKeyTakesOver()
    {
        const Home home;
        App app(home);
        app.choose("sprint");
        app.blocks().showAnswer();
        QVERIFY(app.attempt().isAssisted());
        const auto watchUntil = [&](const std::function<bool()>& condition) {
            for (int round = 0; round < 5000 && !condition(); ++round) {
                app.awaitPlacements();
                app.pass(100, 50);
            }
        };
        watchUntil([&] { return app.attempt().moves() >= 10; });
        const int pieces = app.attempt().moves();
        app.type(Qt::Key_Space);
        QVERIFY(!app.loop().isWatching());
        app.pass(3000);
        QCOMPARE(app.attempt().moves(), pieces);

        app.blocks().showAnswer();
        watchUntil([&] { return app.loop().stage() == GameLoop::Over; });
        QVERIFY(app.blocks().scoreboard()->hasWon());
        QVERIFY(!app.attempt().records().contains("sprint"));
    }

    void keysCanBeReboundButNoControlLosesItsLast()
    {
        const Home home;
        {
            App app(home);
            KeymapModel& keys = *app.blocks().keymap();
            const ModelMirror mirror(keys);
            const QSignalSpy remarks(&keys, &KeymapModel::remarked);
            QVERIFY(keys.bind(0, 1, Qt::Key_A));
            QVERIFY(!keys.bind(0, 0, Qt::Key_P));
            QVERIFY(!keys.bind(1, 1, Qt::Key_Down));
            QVERIFY(keys.bind(1, 0, Qt::Key_Down));
            QCOMPARE(remarks.size(), 3);
            keys.unbind(1, 0);
            QVERIFY(mirror.isUpToDate());
            app.blocks().handlingSettings()->repeat()->setStep(0);
        }
        App app(home);
        const KeymapModel& keys = *app.blocks().keymap();
        QCOMPARE(keys.controlOf(Qt::Key_A), Control::Left);
        QCOMPARE(keys.controlOf(Qt::Key_Down), Control::Right);
        QCOMPARE(keys.controlOf(Qt::Key_Right), Control::SoftDrop);

        // Either of two keys keeps a control down, and a release is matched by its scan code.
        app.play(positionWith("classic", PieceKind::O));
        app.blocks().pressKey(Qt::Key_A, 38, false);
        app.type(Qt::Key_Left);
        app.pass(170);
        QCOMPARE(app.piece().left(), 0);
        app.blocks().releaseKey(Qt::Key_Aring, 38);
        QVERIFY(!app.loop().controller().isDown(Control::Left));
    }

    void aCodeCarriesAGameToAnotherMachine()
    {
        const Home home;
        const Home other;
        App app(home);
        app.choose("marathon");
        app.start();
        app.type(Qt::Key_C);
        app.type(Qt::Key_Space);
        const QString code = app.attempt().puzzleCode();

        App friendly(other);
        friendly.paste(code.chopped(2));
        QCOMPARE(friendly.notices().kind(), Notices::Kind::Refusal);
        friendly.paste(code);
        await([&] { return friendly.attempt().puzzleCode() == code; });
        QCOMPARE(friendly.loop().stage(), GameLoop::Paused);
        QVERIFY(friendly.attempt().isReplay());
    }
};

const TestRegistration<TestFallingGame> fallingGameTest;

} // namespace baibian::falling

#include "tst_falling_game.moc"
