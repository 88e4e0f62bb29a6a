#include "engine/falling/bot.h"
#include "support/chips_examples.h"
#include "support/falling_player.h"
#include "support/model_mirror.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QSignalSpy>

namespace baibian::falling {

using chips::must;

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

    QString best() { return blocks().summary()->best(); }

    /// Presses the keys that the hint lists, and drops the piece.
    void followHint()
    {
        blocks().hint();
        awaitPlacements();
        const InputController& controller = loop().controller();
        for (const PlannedKeyPress key : must(keysTo(must(attempt().advice().detail.exactMove),
                                                     own(), controller.activePiece(), {}))) {
            loop().press(1, key.control);
            pass(key.isHeld ? 1200 : 0);
            loop().release(1);
        }
        QCOMPARE(blocks().hints()->keys().size(), 1);
        type(Qt::Key_Space);
    }

    void openPuzzle(int index)
    {
        blocks().choosePuzzle(index);
        await([&] { return blocks().openPuzzleIndex() == index; });
    }

    /// Lets the game run, and gives the computer's thread the time to choose its moves.
    void playUntil(const std::function<bool()>& condition)
    {
        while (!condition()) {
            await([&] { return loop().computerRival().hasPlan(); });
            pass(100, 100);
        }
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

    void afterAClearTheWellShowsTheTrueStackAndTheGhostAtOnce()
    {
        const Home home;
        App app(home);
        WellModel& well = *app.blocks().well();
        const QSignalSpy cleared(&well, &WellModel::cleared);
        const QAbstractItemModelTester tester(app.blocks().well());
        const ModelMirror mirror(well);
        const QSignalSpy announced(app.blocks().scoreboard(), &Scoreboard::announced);
        const auto role = [&](int row, int name) { return well.index(row).data(name); };
        app.choose("sprint");
        app.play(positionWith("sprint", PieceKind::I, {"#####.####", ".####.####", "#####.####"}));
        app.type(Qt::Key_Up);
        app.type(Qt::Key_Space);
        QCOMPARE(cleared.value(0).value(0), (QVariantList{0, 2}));
        QCOMPARE(announced.size(), 1);
        QCOMPARE(role(0, WellModel::CellsRole), ".OOOOIOOOO");
        QCOMPARE(well.ghost()->area().top(), dropped(app.own().well(), app.piece()).bottom());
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
        start.stats = {.rows = 8, .streak = {1, true}};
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
                app.play(Position(app.attempt().mode(), 1));
                for (int piece = 0; piece < 10000; ++piece) {
                    const Position& position = app.own();
                    const auto choice = bestDrop(position.well(), position.current, visibleRows);
                    app.attempt().commit(Move{choice.value_or(ScoredPlacement()).piece}, false);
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
        app.blocks().modeChooser()->setStartLevel(15);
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
        QVERIFY(app.attempt().isAssisted() && !app.attempt().isPasted());
    }

    void highScoresAreByModeAndLeaveOutHelpAndReplays()
    {
        const Home home;
        QString score;
        {
            App app(home);
            app.choose("marathon");
            app.blocks().modeChooser()->setStartLevel(6);
            QCOMPARE(app.blocks().scoreboard()->level(), "6");
            app.start();
            app.topOut();
            score = app.blocks().scoreboard()->score();
            QCOMPARE(app.blocks().summary()->rank(), 1);
            app.type(Qt::Key_Space);
            QCOMPARE(app.loop().stage(), GameLoop::Over);

            app.attempt().restart();
            QVERIFY(app.attempt().isRestarted());
            app.start();
            app.topOut();
            app.type(Qt::Key_Return);
            app.blocks().hint();
            app.start();
            app.topOut();
        }
        App app(home);
        QCOMPARE(app.best(), score);
        app.run("results");
        const ResultListModel& results = *app.blocks().results()->list();
        QCOMPARE((QList<qsizetype>{results.rowCount(), results.chart().size()}),
                 (QList<qsizetype>{3, 1}));
        app.controller().goBack();

        app.choose("sprint");
        app.start();
        app.topOut();
        QCOMPARE(app.best(), "–");
        Position nearlyDone = positionWith("sprint", PieceKind::I, {"###....###"});
        nearlyDone.stats.rows = 39;
        app.play(nearlyDone);
        app.type(Qt::Key_Space);
        QCOMPARE(app.blocks().summary()->rank(), 1);
        QVERIFY(app.best().startsWith("0:0"));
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
        QVERIFY(app.attempt().position().isWon());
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
        QCOMPARE(
            (QList{keys.rowOf(Qt::Key_A), keys.rowOf(Qt::Key_Down), keys.rowOf(Qt::Key_Right)}),
            (QList<std::optional<int>>{0, 1, 2}));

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
        QVERIFY(friendly.attempt().isPasted() && !friendly.attempt().isRestarted());
    }

    void aNewActionDoesNotTakeAKeyThatThePlayerHadBound()
    {
        const Home home;
        Sandbox(home).controller().settings().setValue("falling/modernKeys/left",
                                                       QJsonArray{Qt::Key_A, 0});
        App app(home);
        app.choose("sprint");
        QVERIFY(app.blocks().keymap()->bindingOf(Qt::Key_A)
                == FallingKeymap::Binding{Control::Left});
        QCOMPARE(app.blocks().keymap()->keyNameOf(Control::HalfTurn), "");
    }

    void aHeldKeyChargesDuringTheCountdownAlsoAfterARetry()
    {
        const Home home;
        App app(home);
        app.choose("sprint");
        app.blocks().handlingSettings()->repeat()->setStep(0);
        app.loop().proceed();
        app.blocks().pressKey(Qt::Key_Left, 0, false);
        app.pass(1510);
        QCOMPARE(app.piece().left(), 0);

        app.type(Qt::Key_Space);
        const std::uint64_t seed = app.own().seed;
        app.type(Qt::Key_R);
        app.pass(510);
        QVERIFY(app.own().seed != seed && app.attempt().moves() == 0);
        QCOMPARE(app.piece().left(), 0);
        app.attempt().undo();
        QCOMPARE(app.own().seed, seed);
    }

    void ultraEndsAfterTwoMinutes()
    {
        const Home home;
        App app(home);
        app.choose("ultra");
        app.start();
        app.type(Qt::Key_Space);
        app.attempt().clock().reset(std::chrono::milliseconds(120'004));
        app.pass(10);
        QCOMPARE(app.loop().stage(), GameLoop::Over);
        const Record record = must(app.attempt().finishedRecord());
        QCOMPARE(record.time.count(), 120'000);
        QCOMPARE(record.outcome.stats["score"], app.own().stats.score);
    }

    void aSprintIsComparedWithTheBestAtEveryTenRows()
    {
        const Home home;
        App app(home);
        app.choose("sprint");
        const auto sprint = [&](int msPerPiece, int rows) {
            app.play(Position(modeOf(ModeId::Sprint), 1));
            while (app.own().stats.rows < rows) {
                const Move move{
                    must(bestDrop(app.own().well(), app.own().current, visibleRows)).piece};
                app.attempt().clock().reset(std::chrono::milliseconds(msPerPiece)
                                            * (app.attempt().moves() + 1));
                app.attempt().commit(move, false);
            }
        };
        sprint(1000, 40);
        sprint(500, 20);
        const QVariantList splits = app.blocks().summary()->splits();
        QCOMPARE(app.attempt().splits().size(), 2);
        QVERIFY(splits[1].toMap()["isAhead"].toBool() && splits[1].toMap()["isReached"].toBool());
        QVERIFY(!splits[2].toMap()["isReached"].toBool());
        QCOMPARE(splits[3].toMap()["time"], app.best());
    }

    void aMatchAgainstTheComputerGoesToThreeRoundsAndIsReplayed()
    {
        const Home home;
        App app(home);
        app.blocks().modeChooser()->setComputerLevel(6);
        app.choose("versus");
        QVERIFY(!app.attempt().canAsk());
        app.loop().proceed();
        app.playUntil([&] { return app.blocks().well()->waitingRows() > 0; });
        app.playUntil([&] {
            app.type(Qt::Key_Space);
            return app.loop().stage() == GameLoop::Over;
        });
        QCOMPARE(app.blocks().summary()->result(), "0 : 3");

        app.run("replay");
        await([&] { return app.blocks().replay()->isShown(); });
        QCOMPARE(gameText(app.blocks().replay()->frames().back().state),
                 gameText(app.attempt().position()));
    }

    void twoPeopleHaveTheirOwnKeysAndTheirMatchSurvivesAKill()
    {
        const Home home;
        const Home killed;
        App app(home);
        app.blocks().modeChooser()->setForTwo(true);
        app.choose("versus");
        app.start();
        app.blocks().pressKey(Qt::Key_A, 0, false);
        app.blocks().pressKey(Qt::Key_Right, 0, false);
        app.pass(400);
        app.type(Qt::Key_Return);
        const InputController& rival = app.loop().controller(Side::Rival);
        QCOMPARE(app.piece().left(), 0);
        QCOMPARE((QList{app.own().stats.pieces, rival.position().stats.pieces}),
                 (QList<std::int64_t>{0, 1}));

        app.pass(50);
        app.run("pause");
        await([&] {
            return contentOf(home.dataPath("falling/saves/versus.json"))
                .contains(activePieceText(rival.activePiece()).c_str());
        });
        copyFolder(home.path(""), killed.path(""));
        App again(killed);
        QCOMPARE(again.loop().stage(), GameLoop::Paused);
        QCOMPARE(again.attempt().puzzleCode(), app.attempt().puzzleCode());
        for (const Side side : sides)
            QVERIFY(again.loop().controller(side).activePiece()
                    == app.loop().controller(side).activePiece());

        again.paste(app.attempt().puzzleCode());
        QVERIFY(again.attempt().isPasted());
    }

    void aPuzzlesHintStartsFromThePlayersOwnPosition()
    {
        const Home home;
        App app(home);
        app.openPuzzle(49);
        app.type(Qt::Key_Space);
        app.blocks().hint();
        await([&] { return app.blocks().tone() == Game::Warning; });
        QCOMPARE(app.attempt().advice().verdict, Verdict::DeadEnd);

        app.attempt().undo();
        app.type(Qt::Key_C); // This hold is wrong, and the hint takes it back.
        app.followHint();
        app.followHint();
        QVERIFY(app.blocks().summary()->isSolvedPuzzle());
        QCOMPARE(app.own().lastClear.spin, Spin::Full);
        const PackProgress puzzles = app.progress().packs.last();
        QCOMPARE((QList{puzzles.solved, puzzles.stars}), (QList{1, 0}));
    }

    void aHintStaysWithItsPuzzle()
    {
        const Home home;
        App app(home);
        const auto hintOn = [&](int puzzle) {
            app.openPuzzle(puzzle);
            QVERIFY(!app.attempt().isAssisted());
            app.blocks().hint();
            app.awaitPlacements();
        };
        hintOn(40);
        hintOn(41);
        connect(app.blocks().hints(), &PieceHintPresenter::changed, this,
                [&] { QVERIFY(app.blocks().hints()->keys().isEmpty()); });
        app.choose("classic");
        QVERIFY(!app.attempt().isAssisted());
    }

    void showAnswerTakesBackWrongPiecesAndEarnsNothing()
    {
        const Home home;
        App app(home);
        app.openPuzzle(59);
        for (int piece = 0; piece < 4; ++piece)
            app.type(Qt::Key_Space);
        app.run("showAnswer");
        await([&] {
            app.pass(2000, 100);
            return app.loop().stage() == GameLoop::Over;
        });
        QVERIFY(app.own().isTaskDone && app.attempt().records().isEmpty());
        app.run("restart");
        QVERIFY(app.attempt().isAssisted());
        app.run("newPuzzle");
        await([&] { return app.blocks().openPuzzleIndex() == 60; });
        QVERIFY(!app.attempt().isAssisted());
    }

    void aPaintedStackIsPlayedCopiedAndPasted()
    {
        const Home home;
        App app(home);
        StackEditor& editor = *app.blocks().editor();
        app.run("edit");
        editor.beginStroke(0, 0, false);
        editor.continueStroke(9, 0);
        editor.beginStroke(0, 2, false);
        editor.continueStroke(3, 2);
        editor.beginStroke(1, 2, false);
        editor.clearStack();
        app.run("undo");
        editor.setQueue("t,x");
        QVERIFY(!editor.position());
        editor.setQueue("t, i ｌ");
        editor.setHold("o");
        app.blocks().practiseEditedPosition();
        await([&] { return app.loop().mode().id == ModeId::Practice && app.attempt().isPasted(); });
        const Position painted = app.own();
        QCOMPARE(stackText(painted.stack), "........../X.XX......");
        QCOMPARE(letterOf(painted.current) + lettersOf(painted.queue), "TIL");

        app.type(Qt::Key_Left);
        app.type(Qt::Key_R);
        QVERIFY(app.own().stack == painted.stack);

        app.run("copyPosition");
        app.blocks().newPuzzle();
        app.paste(QGuiApplication::clipboard()->text());
        QVERIFY(app.own().stack == painted.stack && app.own().held == PieceKind::O);
        QVERIFY(app.own().upcoming(5) == painted.upcoming(5));
    }

    void aReplayGoesOnInPracticeFromAnyPiece()
    {
        const Home home;
        App app(home);
        app.choose("marathon");
        app.start();
        for (int piece = 0; piece < 3; ++piece)
            app.type(Qt::Key_Space);
        const Position third = app.own();
        app.topOut();
        app.blocks().newPuzzle();
        app.start();
        // Both games end within one second, so an extra key press makes sure that their records
        // differ.
        app.type(Qt::Key_Left);
        app.topOut();

        ReplayViewer& replay = *app.blocks().replay();
        app.run("results");
        app.blocks().replayListedGame(1);
        await([&] { return replay.isShown() && !replay.player()->isPlaying(); });
        QCOMPARE(replay.player()->step(), replay.player()->lastStep());

        // The whole game also comes back as the pages of a fumen.
        app.run("copyGame");
        const std::size_t frames = replay.frames().size();
        replay.player()->seek(3);
        app.blocks().practiseReplayedPosition();
        await([&] { return app.loop().mode().id == ModeId::Practice && app.attempt().isPasted(); });
        QVERIFY(app.own().stack == third.stack && app.own().upcoming(30) == third.upcoming(30));
        app.paste(QGuiApplication::clipboard()->text());
        QVERIFY(replay.isShown() && replay.isFumen() && replay.frames().size() == frames);
    }
};

const TestRegistration<TestFallingGame> fallingGameTest;

} // namespace baibian::falling

#include "tst_falling_game.moc"
