#include "support/chips_examples.h"
#include "support/model_mirror.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>

namespace baibian::sliding {

using chips::must;
using namespace std::chrono_literals;

namespace {

class Trainee : public Sandbox {
public:
    explicit Trainee(const Home& home) : Sandbox(home) { showSliding(); }

    SlidingSession& slides() { return *sliding().session(); }
    TeachModeController& guide() { return *sliding().guide(); }
    QList<Record> solves() { return slides().records().all("4x4"); }

    void playBoard(const std::string& board)
    {
        paste(QString::fromStdString(board));
        await([&] { return boardText(slides().position()) == board; });
    }

    void pressAnyArrow()
    {
        for (const int key : {Qt::Key_Left, Qt::Key_Right}) {
            if (slides().moves() == 0)
                sliding().pressKey(key, false);
        }
    }

    /// Solves the board by the method, with this much time for each move.
    void solveAt(std::chrono::milliseconds pace)
    {
        for (auto step = nextMethodStep(slides().position()); step;
             step = nextMethodStep(slides().position(), step)) {
            slides().clock().reset(pace * (slides().moves() + 1));
            slides().play(step->moves.front());
        }
    }
};

} // namespace

class TestSlidingTraining : public QObject {
    Q_OBJECT

private slots:
    void init() { failOnWarnings(); }

    void teachMeMarksTheGoalAndWarnsOnlyOfABrokenPart()
    {
        const Home home;
        {
            Trainee app(home);
            const TileModel& tiles = *app.sliding().tiles();
            app.playBoard("1 2 7 8/5 6 0 11/9 10 3 4/13 15 14 12");
            const ModelMirror mirror(tiles);
            app.run("teach");
            QVERIFY(app.slides().isAssisted() && app.sliding().tilePicture()->showsNumbers());
            QVERIFY(tiles.index(1).data(TileModel::FinishedRole).toBool());
            QVERIFY(tiles.index(2).data(TileModel::MarkedRole).toBool());
            QCOMPARE(app.guide().targets().first().toMap()["place"], QPointF(3, 0));
            QVERIFY(!app.guide().shownMove());

            app.slides().play(Direction::Right);
            QCOMPARE(app.sliding().tone(), Game::Plain);
            app.slides().play(Direction::Down);
            QCOMPARE(app.sliding().tone(), Game::Warning);
            app.slides().undo();
            QCOMPARE(app.sliding().tone(), Game::Plain);
            QVERIFY(mirror.isUpToDate());
        }
        Trainee app(home);
        QVERIFY(app.guide().isGuiding());
        app.sliding().hint();
        QVERIFY(app.guide().showsHand());
        app.run("shortest");
        await([&] { return !app.slides().advice().line.empty(); });
        QVERIFY(!app.guide().isGuiding() && !app.guide().isPreferred());
    }

    void teachingIsTheDefaultHelpOfABeginner()
    {
        const Home home;
        Trainee app(home);
        QVERIFY(!app.guide().isPreferred());
        app.switchTo(
            app.players().add({.name = "Mia", .experience = PlayerProfile::Experience::Beginner}));
        app.showSliding().newPuzzle();
        app.sliding().hint();
        QVERIFY(app.guide().isGuiding());
        app.sliding().newPuzzle();
        QVERIFY(!app.guide().isGuiding() && !app.slides().isAssisted());
    }

    void followingTheHandLeadsThroughAllLessons()
    {
        const Home home;
        Trainee app(home);
        app.sliding().chooseLesson(0);
        for (int lesson = 0; lesson < Lessons::count; ++lesson) {
            await([&] { return app.sliding().boardChooser()->lesson() == lesson; });
            QVERIFY(app.slides().position().isSolvable());
            while (app.guide().showsHand()) {
                app.sliding().input()->grab(app.guide().handFrom() + QPointF(0.5, 0.5));
                app.sliding().input()->release();
            }
            QCOMPARE(app.slides().phase(), Session::Finished);
            app.sliding().proceed();
        }
        await([&] { return app.slides().saveKey() == "4x4"; });
        const GameProgress& progress = app.progress();
        QCOMPARE(progress.stars, Lessons::count);
        QVERIFY(progress.bests.isEmpty());
    }

    void leavingASolveIsADnfUntilUndoBringsItBack()
    {
        const Home home;
        Trainee app(home);
        app.sliding().pressKey(Qt::Key_R, false);
        app.sliding().pressKey(Qt::Key_R, false);
        QVERIFY(app.solves().isEmpty());
        app.pressAnyArrow();
        app.sliding().pressKey(Qt::Key_R, false);
        app.sliding().pressKey(Qt::Key_R, false);
        QCOMPARE(app.solves().size(), 1);
        QCOMPARE(app.solves().first().outcome.ending, Outcome::Ending::Lost);
        app.slides().undo();
        QCOMPARE(app.slides().moves(), 1);
        QVERIFY(app.solves().isEmpty());

        app.solveAt(10ms);
        app.sliding().pressKey(Qt::Key_R, false);
        QCOMPARE(app.solves().size(), 1);
        QCOMPARE(app.slides().phase(), Session::Playing);
    }

    void anotherSizeClosesTheListAndKeepsTheChosenHelp()
    {
        const Home home;
        Trainee app(home);
        const auto openSize = [&](int side) {
            app.sliding().boardChooser()->setWantedSize({side, side});
            await([&] { return app.slides().position().size().width == side; });
        };
        app.sliding().newPuzzle();
        app.run("teach");
        app.run("solves");
        openSize(3);
        QVERIFY(app.controller().screens()->top() == nullptr);
        app.run("shortest");
        openSize(4);
        QVERIFY(!app.guide().isGuiding());
    }

    void theClockCanWaitForTheFirstMove()
    {
        const Home home;
        Trainee app(home);
        app.controller().setWindowActive(true);
        app.run("firstMove");
        app.sliding().newPuzzle();
        QVERIFY(!app.slides().clock().isRunning());
        app.pressAnyArrow();
        QVERIFY(app.slides().clock().isRunning());
    }

    void threeSetsOfKeysWorkAndCanBeInvertedAndRebound()
    {
        const Home home;
        Trainee app(home);
        app.playBoard("1 2 3/4 0 6/7 5 8");
        for (const int key : {Qt::Key_D, Qt::Key_S, Qt::Key_J, Qt::Key_I})
            app.sliding().pressKey(key, false);
        QCOMPARE(boardText(app.slides().position()), "2 4 3/1 0 6/7 5 8");
        app.run("invert");
        QVERIFY(app.sliding().keymap()->bind(0, 0, Qt::Key_N));
        app.sliding().pressKey(Qt::Key_N, false);
        QCOMPARE(app.slides().position().blank(), 1);
        QCOMPARE(app.sliding().command("numbers")->shortcut(), "");
    }

    void solvesAreListedDeletedExportedAndReplayed()
    {
        const Home home;
        Trainee app(home);
        for (const auto pace : {30ms, 20ms}) {
            app.sliding().newPuzzle();
            app.solveAt(pace);
        }
        const QList<Record> solves = app.solves();
        const Board start = app.slides().start();
        SolveHistoryController& list = *app.sliding().solves();
        const QAbstractItemModelTester tester(list.list());
        app.run("solves");
        list.deleteSolve(1);
        QCOMPARE(app.solves(), solves.mid(1));
        app.run("undo");
        QCOMPARE(app.solves(), solves);
        QCOMPARE(list.list()->chart().size(), 2);

        app.saveAs(home.path("solves.csv"), [&] { list.exportAll(); });
        const QList<QByteArray> lines = contentOf(home.path("solves.csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(contentOf(home.path("solves.csv")).contains(",50.000\r\n"));

        SolveReplayController& replay = *app.sliding().replay();
        app.sliding().replayListedSolve(0);
        await([&] { return replay.isShown(); });
        QCOMPARE(replay.player()->lastStep(), solves.last().moves);
        double seconds = 0;
        for (const QVariant& row : replay.rowTimes())
            seconds += row.toStringList().last().toDouble();
        QCOMPARE(qRound(1000 * seconds), solves.last().time.count());

        // The copied text opens as the same board, without a complaint about its moves.
        app.paste(replay.text());
        await([&] { return app.slides().position() == start; });
        QVERIFY(!app.notices().isWarning());
    }
};

const TestRegistration<TestSlidingTraining> slidingTrainingTest;

} // namespace baibian::sliding

#include "tst_sliding_training.moc"
