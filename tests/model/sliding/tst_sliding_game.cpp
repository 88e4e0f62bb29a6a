#include "files/core/language.h"
#include "model/sliding/solve_text.h"
#include "support/model_mirror.h"
#include "support/sandbox.h"
#include "support/sliding_examples.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QSignalSpy>

#include <random>

namespace baibian::sliding {

using namespace std::chrono_literals;

namespace {

SlidingSession& play(Sandbox& app, std::string_view board)
{
    app.paste(QString::fromUtf8(board));
    SlidingSession& session = *app.sliding().session();
    await([&] {
        return session.phase() == Session::Playing && boardText(session.position()) == board;
    });
    return session;
}

Line shortestFor(const Board& board)
{
    PatternTableCache tables;
    SearchBudget budget;
    return solve(board, tables, budget).line;
}

QStringList records(SlidingGame& game)
{
    QStringList values;
    for (const QVariant& row : game.records()->rows())
        values << row.toStringList()[1];
    return values;
}

} // namespace

class TestSlidingGame : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }
    void init() { failOnWarnings(); }

    void goesFromTheStartScreenToAWinAndBack()
    {
        const Home home;
        Sandbox app(home);
        SlidingGame& game = app.showSliding();
        SlidingSession& session = *game.session();
        app.controller().setWindowActive(true);
        QCOMPARE(session.phase(), Session::Ready);
        QCOMPARE(session.recordKey(), "4x4");

        game.boardChooser()->setEasy(true);
        game.proceed();
        QCOMPARE(session.recordKey(), "4x4-easy");
        QVERIFY(session.clock().isRunning());
        const Line line = shortestFor(session.position());
        session.play(line);
        QCOMPARE(session.phase(), Session::Finished);
        QVERIFY(!session.clock().isRunning());
        game.input()->push(Direction::Right);
        QCOMPARE(session.moves(), std::ssize(line));
        await([&] { return game.records()->shortestPossible() == std::ssize(line); });
        QVERIFY(!session.isAssisted());

        game.proceed();
        QCOMPARE(session.phase(), Session::Ready);
        QCOMPARE(records(game)[1], QString::number(line.size()));
        game.boardChooser()->setEasy(false);
        QCOMPARE(records(game), QStringList(3, "–"));
    }

    void recordsLeaveOutSolvesWithHelp()
    {
        Records records;
        for (int win = 1; win <= 12; ++win) {
            records.add("4x4", {win * 10s, 100 - win, false, {}});
            records.add("4x4", {1s, 1, true, {}});
        }
        QCOMPARE(timesForAverages(records.all("4x4")).size(), 12U);
        QCOMPARE(records.fewestMoves("4x4"), 88);
    }

    void aRunIsSeveralMovesAndOneUndo()
    {
        const Home home;
        Sandbox app(home);
        SlidingSession& session = play(app, "1 2 3 4/5 6 7 0/9 10 11 8");
        app.sliding().input()->grab({0.5, 1.5});
        app.sliding().input()->release();
        QCOMPARE(boardText(session.position()), "1 2 3 4/0 5 6 7/9 10 11 8");
        QCOMPARE(session.moves(), 3);
        session.undo();
        QCOMPARE(session.moves(), 0);
    }

    void aDragCountsUnlessItIsTakenBack()
    {
        const Home home;
        Sandbox app(home);
        const SlidingSession& session = play(app, "1 2 3/4 5 0/7 8 6");
        TileInput& input = *app.sliding().input();
        const auto drag = [&](std::initializer_list<qreal> way) {
            input.grab({1.5, 1.5});
            for (const qreal x : way)
                input.dragTo({x, 1.7});
            input.release();
            return session.moves();
        };
        QCOMPARE(drag({2.3, 1.55}), 0);
        QCOMPARE(drag({0.5}), 0);
        QCOMPARE(drag({1.7}), 1);
    }

    void aFastHoverSkipsNoCellButOnlyInAnActiveWindow()
    {
        const Home home;
        Sandbox app(home);
        const SlidingSession& session = play(app, "1 2 3/4 5 0/7 8 6");
        app.sliding().input()->sweep({2.5, 1.5}, {0.5, 0.5});
        QCOMPARE(session.moves(), 0);
        app.controller().setWindowActive(true);
        app.sliding().input()->sweep({2.5, 1.5}, {0.5, 0.5});
        QCOMPARE(session.position().blank(), 0);
        QCOMPARE(session.moves(), 3);
    }

    void pauseStopsTheClockAndEveryMove()
    {
        const Home home;
        Sandbox app(home);
        app.controller().setWindowActive(true);
        SlidingSession& session = play(app, "1 2 3/4 5 0/7 8 6");
        app.sliding().input()->push(Direction::Right);
        app.sliding().setPaused(true);
        app.sliding().input()->push(Direction::Right);
        session.undo();
        app.sliding().hint();
        QCOMPARE(session.moves(), 1);
        QVERIFY(!session.clock().isRunning() && !session.isAssisted());
        app.sliding().proceed();
        QVERIFY(session.clock().isRunning());
    }

    void aPausedGameComesBackPaused()
    {
        const Home home;
        {
            Sandbox app(home);
            app.showSliding().newPuzzle();
            app.sliding().setPaused(true);
        }
        Sandbox app(home);
        QVERIFY(app.showSliding().isPaused());
    }

    void askingAgainForAHardAnswerPlaysTheBestSoFar()
    {
        const Home home;
        Sandbox app(home);
        SlidingSession& session =
            play(app, "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"); // This board needs 80 moves.
        session.requestHelp(HelpRequest::Answer);
        await([&] { return session.solverHelp()->canHurryAnswer(); });
        session.requestHelp(HelpRequest::Answer);
        QCOMPARE(session.phase(), Session::Answering);
        QVERIFY(session.solverHelp()->answerMovesLeft() >= 79);
    }

    void everySizeKeepsItsGameAndAShuffleCanBeUndone()
    {
        const Home home;
        {
            Sandbox app(home);
            play(app, "1 2 3/4 5 0/7 8 6").play(Direction::Right);
            app.sliding().newPuzzle();
            play(app, "1 2/0 3");
        }
        Sandbox app(home);
        QCOMPARE(app.controller().current()->id(), "sliding");
        SlidingGame& game = app.showSliding();
        QCOMPARE(game.session()->recordKey(), "2x2-practice");
        game.boardChooser()->setWantedSize({3, 3});
        await([&] { return game.session()->recordKey() == "3x3"; });
        game.session()->undo();
        QCOMPARE(boardText(game.session()->position()), "1 2 3/4 0 5/7 8 6");
        QCOMPARE(game.session()->recordKey(), "3x3-practice");
    }

    void aShuffleWithoutMovesCanBeHadBackAndARestartedOneIsPractice()
    {
        const Home home;
        Sandbox app(home);
        SlidingGame& game = app.showSliding();
        game.newPuzzle();
        const Board first = game.session()->position();
        game.newPuzzle();
        game.session()->undo();
        QCOMPARE(game.session()->position(), first);
        QCOMPARE(game.session()->recordKey(), "4x4");
        game.session()->takeOver();
        game.session()->restart();
        QCOMPARE(game.session()->recordKey(), "4x4-practice");
    }

    void aGameUnderWayKeepsItsPicture()
    {
        const Home home;
        Sandbox app(home);
        SlidingGame& game = app.showSliding();
        const auto showsOn = [&](int side, const QString& picture) {
            game.boardChooser()->setWantedSize({side, side});
            await([&] {
                return game.tiles()->rowCount() == side * side
                       && game.tilePicture()->pictureId() == picture;
            });
        };
        game.newPuzzle();
        showsOn(3, "balloons");
        game.tilePicture()->choose("koi");
        showsOn(4, "balloons");
        showsOn(5, "koi");
    }

    void anAnswerWaitsWhileTheBoardIsHidden()
    {
        const Home home;
        Sandbox app(home);
        SlidingSession& session = play(app, "1 2 3/4 0 6/7 5 8");
        session.requestHelp(HelpRequest::Answer);
        app.sliding().setPaused(true);
        await([&] { return session.phase() == Session::Answering; });
        QCOMPARE(session.position(), session.start());
        app.sliding().setPaused(false);
        await([&] { return session.phase() == Session::Answered; });
    }

    // The fixture folder was written by the first release, and must never be edited.
    void opensWhatVersion1Stored()
    {
        const Home home;
        copyFolder(fixture("sliding-home-1"), home.path(""));
        Sandbox app(home);
        SlidingGame& game = app.showSliding();
        QCOMPARE(game.session()->recordKey(), "3x2-practice");
        QCOMPARE(boardText(game.session()->position()), "1 2 3/4 0 5");
        QVERIFY(game.session()->canRedo());
        QCOMPARE(
            records(game).first(2),
            (QStringList{solveTimeText(game.session()->records().all("3x2-practice").first().time),
                         "2"}));
        QCOMPARE(game.heading(), "三色");
        QCOMPARE(game.tilePicture()->art().crop.zoom, 2);
        QVERIFY(game.boardChooser()->isEasy() && game.movesOnHover()
                && game.tilePicture()->showsNumbers());

        game.boardChooser()->setWantedSize({4, 4});
        await([&] {
            return game.session()->recordKey() == "4x4-easy"
                   && game.tilePicture()->pictureId() == "koi";
        });
        QCOMPARE(game.session()->phase(), Session::Playing);
        QCOMPARE(app.notices().kind(), Notices::Kind::None);
    }

    void wordingOfHintsSaysShortestOnlyWhenItIsProved()
    {
        const Home home;
        Sandbox app(home);
        SlidingGame& game = app.sliding();
        SlidingSession& session = play(app, "8 6 7/2 5 4/3 0 1");
        game.hint();
        await([&] { return game.message().endsWith("The shortest way takes 31 more moves."); });
        session.setCoaching(true);
        session.play(session.advice().line.front());
        await([&] { return game.message() == "The shortest way takes 30 more moves."; });

        game.boardChooser()->setWantedSize({6, 6});
        await([&] { return session.recordKey() == "6x6"; });
        game.newPuzzle();
        game.hint();
        await([&] { return game.message().contains("It can be done in"); });
    }

    void theAnswerCanBePausedSteppedAndSpedUp()
    {
        const Home home;
        Sandbox app(home);
        SlidingSession& session = play(app, "8 6 7/2 5 4/3 0 1");
        AnswerPlayback& playback = *session.solverHelp()->playback();
        const EventLog moved(session, GameEvent::Moved);
        connect(&session, &Session::happened, &playback, [&] {
            if (moved.size() == 1)
                playback.setPaused(true);
        });
        session.requestHelp(HelpRequest::Answer);
        await([&] { return playback.isPaused(); });
        playback.step();
        QCOMPARE(session.solverHelp()->answerMovesLeft(), 29);

        for (int press = 0; press < 4; ++press)
            playback.speedUp();
        playback.setPaused(false);
        await([&] { return session.phase() == Session::Answered; });
        QCOMPARE(moved.size(), 31);
        QCOMPARE(session.records(), Records());
        session.undo();
        QCOMPARE(boardText(session.position()), "8 6 7/2 5 4/3 0 1");
    }

    void aBadBoardIsRefusedAndTheGameStays()
    {
        const Home home;
        Sandbox app(home);
        for (const char* text : {"1 2 3/4 5 6/8 7 0", "1 2 3/4 4 6/7 8 0", "1 2/3 0",
                                 "baibian:sliding:1:2x3:1,2/0,3", "hello"}) {
            app.paste(text);
            QCOMPARE(app.notices().kind(), Notices::Kind::Refusal);
            QCOMPARE(app.controller().current()->id(), "chips");
        }
    }

    void aCodeHoldsTheWholeBoard()
    {
        const Home home;
        Sandbox app(home);
        app.paste("baibian:sliding:1:3x2:1,2,3/4,0,5");
        await([&] { return app.sliding().session()->recordKey() == "3x2-practice"; });
        QCOMPARE(app.sliding().session()->puzzleCode(), "baibian:sliding:1:3x2:1,2,3/4,0,5");
        QCOMPARE(app.controller().current()->id(), "sliding");
    }

    void aPhotoOutlivesItsOriginalWithItsCrop()
    {
        const Home home;
        QVERIFY(threeColours({400, 200}).save(home.path("猫.dat"), "png"));
        {
            Sandbox app(home);
            app.open(home.path("猫.dat"));
            PhotoCropper& cropper = *app.sliding().cropper();
            QCOMPARE(app.controller().current()->id(), "sliding");
            cropper.setZoom(2);
            cropper.moveTo({2, 0});
            cropper.accept();
            app.showSliding().newPuzzle();
        }
        QVERIFY(QFile::remove(home.path("猫.dat")));
        Sandbox app(home);
        SlidingGame& game = app.showSliding();
        QCOMPARE(game.heading(), "猫");
        QCOMPARE(game.session()->phase(), Session::Playing);
        const TilePainter art = game.tilePicture()->art();
        QCOMPARE(art.crop.frame(art.picture.size(), art.size), QRectF(0.75, 0, 0.25, 0.5));

        // The cropped corner is all green, so the tiles look alike and get numbers.
        await([&] { return game.tilePicture()->showsNumbers(); });
        game.tilePicture()->setNumbers(false);
        QVERIFY(!game.tilePicture()->showsNumbers());
        game.tilePicture()->removePhoto();
        await([&] {
            return game.tilePicture()->pictureId() == "balloons"
                   && QDir(home.dataPath("sliding/photos")).isEmpty();
        });
    }

    void anUnreadablePhotoChangesNothing()
    {
        const Home home;
        Sandbox app(home);
        app.open(home.write("holiday.jpg", "not really"));
        QCOMPARE(app.notices().kind(), Notices::Kind::Refusal);
        QCOMPARE(app.controller().current()->id(), "chips");
        QVERIFY(!app.sliding().cropper()->isShown());
    }

    void theModelsKeepTheirViewsUpToDate()
    {
        const Home home;
        Sandbox app(home);
        SlidingGame& game = app.showSliding();
        const QAbstractItemModelTester tileTester(game.tiles());
        const QAbstractItemModelTester albumTester(game.pictureList());
        const ModelMirror tiles(*game.tiles());

        std::mt19937 random(8);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        const auto anywhere = [&] { return QPointF(below(50) / 10.0 - 1, below(50) / 10.0 - 1); };
        TileInput& input = *game.input();
        const std::vector<std::function<void()>> actions{
            [&] { input.grab(anywhere()); },
            [&] { input.dragTo(anywhere()); },
            [&] { input.release(); },
            [&] { input.push(directions.at(below(4))); },
            [&] { input.sweep(anywhere(), anywhere()); },
            [&] { game.proceed(); },
            [&] { game.hint(); },
            [&] { game.session()->undo(); },
            [&] { game.session()->redo(); },
            [&] { game.session()->restart(); },
            [&] { game.showAnswer(); },
            [&] { game.newPuzzle(); },
            [&] { game.setupScreen().setShown(below(4) == 0); },
            [&] { game.boardChooser()->setWantedSize({2 + below(2), 2 + below(2)}); }};
        for (int step = 0; step < 2000; ++step) {
            actions[random() % actions.size()]();
            QCoreApplication::processEvents();
            QVERIFY(tiles.isUpToDate());
            const Board& board = game.session()->position();
            QCOMPARE(game.tiles()->rowCount(), board.size().cells());
            if (const int cell = board.cellOf(1); !input.holds(cell))
                QCOMPARE(game.tiles()->index(0).data(TileModel::PlaceRole),
                         QPointF(board.size().columnOf(cell), board.size().rowOf(cell)));
        }
    }
};

const TestRegistration<TestSlidingGame> slidingGameTest;

} // namespace baibian::sliding

#include "tst_sliding_game.moc"
