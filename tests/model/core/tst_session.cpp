#include "files/core/language.h"
#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QSignalSpy>

namespace baibian::chips {

using namespace std::chrono_literals;

namespace {

QString saveOfLetterE(const Home& home)
{
    return home.dataPath("chips/saves/" + puzzleKey(puzzleText(letterE())) + ".json");
}

} // namespace

class TestSession : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }
    void init() { failOnWarnings(); }

    void undoAndRedoWalkTheMoves()
    {
        const Home home;
        Sandbox app(home);
        ChipsSession& session = app.session();
        QVERIFY(!session.canUndo() && !session.canRedo() && !session.canRestart());
        session.play(dropAt(Square, 1, 1));
        session.play(dropAt(Domino, 1, 2.5));
        session.undo();
        QCOMPARE(session.moves(), 1);
        QCOMPARE(app.position().state(Domino).fit, Fit::OffBoard);
        session.redo();
        QCOMPARE(app.position().state(Domino).fit, Fit::Placed);
        session.undo();
        session.play(dropAt(Domino, 1, 3.5));
        QVERIFY(!session.canRedo());
        QCOMPARE(session.moves(), 2);
    }

    void seekingGoesToAnyStepAndKeepsTheRest()
    {
        const Home home;
        Sandbox app(home);
        app.solve();
        for (const int steps : {3, 0, 8, 5}) {
            app.session().seek(steps);
            QCOMPARE(std::ssize(app.position().placedChips()), steps);
            QCOMPARE(app.session().canRedo(), steps < 8);
        }
        app.session().seek(9);
        QCOMPARE(app.session().moves(), 5);
    }

    void anEventThatAListenerCausesComesAfterTheCurrentOne()
    {
        const Home home;
        Sandbox app(home);
        QList<GameEvent::Kind> heard;
        connect(&app.session(), &Session::happened, this, [&](const GameEvent& event) {
            if (event.kind == GameEvent::Moved)
                app.session().undo();
        });
        connect(&app.session(), &Session::happened, this,
                [&](const GameEvent& event) { heard.append(event.kind); });
        app.session().play(dropAt(Square, 1, 1));
        QCOMPARE(heard, (QList{GameEvent::Moved, GameEvent::Seeked}));
    }

    void aWinIsRecordedOnce()
    {
        const Home home;
        Sandbox app(home);
        const EventLog finished(app.session(), GameEvent::Finished);
        app.solve();
        QCOMPARE(app.session().phase(), Session::Finished);
        QCOMPARE(finished.size(), 1);
        QVERIFY(finished.first().isWin);
        QCOMPARE(app.session().bestTime(), "0:00");
        QCOMPARE(app.session().bestAssistedTime(), "");

        const Records records = app.session().records();
        app.session().undo();
        app.solve();
        QCOMPARE(app.session().records(), records);
    }

    void anyHelpMarksTheAttemptForGood_data()
    {
        QTest::addColumn<QString>("help");
        for (const char* help : {"hint", "coach", "answer"})
            QTest::newRow(help) << help;
    }

    void anyHelpMarksTheAttemptForGood()
    {
        QFETCH(QString, help);
        const Home home;
        {
            Sandbox app(home);
            app.session().play(dropAt(Square, 1, 1));
            const EventLog advised(app.session(), GameEvent::Advised);
            if (help == "coach")
                app.session().setCoaching(true);
            else
                app.session().requestHelp(help == "hint" ? HelpRequest::Hint : HelpRequest::Answer);
            await([&] { return !advised.isEmpty(); });
            app.session().setCoaching(false);
            while (app.session().canUndo())
                app.session().undo();
        }
        Sandbox app(home);
        app.solve();
        QCOMPARE(app.session().bestTime(), "");
        QCOMPARE(app.session().bestAssistedTime(), "0:00");
        app.session().restart();
        QVERIFY(!app.session().isAssisted());
    }

    void leafingThroughLevelsWithTheCoachOnMarksNone()
    {
        const Home home;
        Sandbox app(home);
        QVERIFY(!app.session().isCoaching());
        app.session().setCoaching(true);
        app.game().newPuzzle();
        app.awaitLevel("classic", 1);
        QVERIFY(!app.session().isAssisted());
        app.session().play(dropAt(Square, 1, 1));
        await([&] { return app.session().isAssisted(); });
    }

    void aCoachThatHasSaidNothingIsNoHelp()
    {
        const Home home;
        Sandbox app(home);
        const EventLog advised(app.session(), GameEvent::Advised);
        app.run("coach");
        QVERIFY(!app.session().isAssisted());
        app.session().play(dropAt(Square, 1, 1));
        app.run("coach");
        await([&] { return !advised.isEmpty(); });
        app.solve();
        QCOMPARE(app.session().bestTime(), "0:00");
    }

    void anAnswerThatWasSeenIsHelpUntilTheLevelHasBeenSolved()
    {
        const Home home;
        {
            Sandbox app(home);
            app.session().solverHelp()->playback()->speedUp();
            app.session().solverHelp()->playback()->speedUp();
            app.run("showAnswer");
            await([&] { return app.session().phase() == Session::Answered; });
            app.run("restart");
        }
        Sandbox app(home);
        app.session().play(dropAt(Square, 1, 1));
        app.run("restart");
        app.solve();
        QCOMPARE(app.session().bestTime(), "");
        QCOMPARE(app.session().bestAssistedTime(), "0:00");
        app.run("restart");
        QVERIFY(!app.session().isAssisted());
    }

    void theAnswerComesMoveByMoveIsNoWinAndOneUndoTakesItBack()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Square, 1, 1));
        const EventLog moved(app.session(), GameEvent::Moved);
        app.session().requestHelp(HelpRequest::Answer);
        await([&] { return app.session().phase() == Session::Answered; });
        QCOMPARE(moved.size(), 7);
        QCOMPARE(app.session().moves(), 1);
        QCOMPARE(app.position().state(Square).pose.centre, (Point{1, 1}));
        QVERIFY(!app.session().play(app.position().moveHome(Domino)));

        app.session().undo();
        QCOMPARE(app.position().chipsThatAre(Fit::Placed), std::vector<int>{Square});
        app.session().redo();
        QCOMPARE(app.session().phase(), Session::Answered);
        QCOMPARE(app.session().records(), Records());
    }

    void adviceForAnEarlierPositionIsDropped()
    {
        const Home home;
        Sandbox app(home);
        const EventLog advised(app.session(), GameEvent::Advised);
        app.session().requestHelp(HelpRequest::Answer);
        app.session().play(dropAt(Square, 1, 1));
        app.game().hint();
        await([&] { return !advised.isEmpty(); });
        QCOMPARE(advised.size(), 1);
        QCOMPARE(app.session().moves(), 1);
        QCOMPARE(app.session().advice().line.size(), 7U);
    }

    void undoTakesBackARestartEvenAfterQuitting()
    {
        const Home home;
        {
            Sandbox app(home);
            app.session().play(dropAt(Square, 1, 1));
            app.game().hint();
            app.session().restart();
        }
        Sandbox app(home);
        QCOMPARE(app.session().moves(), 0);
        QVERIFY(!app.session().isAssisted());
        app.session().undo();
        QCOMPARE(app.position().state(Square).fit, Fit::Placed);
        QVERIFY(app.session().isAssisted());
    }

    void helpBetweenRestartsMarksTheAttemptThatUndoBringsBack()
    {
        const Home home;
        Sandbox app(home);
        app.session().play(dropAt(Square, 1, 1));
        app.session().restart();
        app.game().hint();
        app.session().restart();
        app.session().undo();
        QCOMPARE(app.session().moves(), 1);
        QVERIFY(app.session().isAssisted());
    }

    void theClockRunsOnlyWhileTheBoardIsInView()
    {
        const Home home;
        Sandbox app(home);
        Session& session = app.session();
        app.controller().setWindowActive(true);
        QVERIFY(!session.clock().isRunning());
        app.input().grab(Square, {});
        QVERIFY(session.clock().isRunning());
        await([&] { return session.time() > 0ms; });

        using Switch = std::function<void(bool)>;
        for (const Switch& hide :
             {Switch([&](bool on) { app.controller().setWindowActive(!on); }),
              Switch([&](bool on) { app.help().setShown(on); }),
              Switch([&](bool on) { app.game().setupScreen().setShown(on); })}) {
            hide(true);
            QVERIFY(!session.clock().isRunning());
            hide(false);
            QVERIFY(session.clock().isRunning());
        }
        app.solve();
        QVERIFY(!session.clock().isRunning());
    }

    void timeIsWrittenAsOnAClock()
    {
        QCOMPARE(clockText(999ms), "0:00");
        QCOMPARE(clockText(84s), "1:24");
        QCOMPARE(exactClockText(84390ms), "1:24.3");
        QCOMPARE(clockText(3723s), "1:02:03");
    }

    void movesAndThinkingTimeReachTheDiskWithoutQuitting()
    {
        const Home home;
        Sandbox app(home);
        app.controller().setWindowActive(true);
        app.session().play(dropAt(Square, 1, 1));
        app.session().play(dropAt(Domino, 1, 2.5));
        app.session().undo();
        const QString note = saveOfLetterE(home).replace(".json", ".clock");
        await([&] { return contentOf(note).split(' ').value(1).toInt() >= 1000; });

        // A copy of the folder is what a killed program would leave behind.
        const Home copy;
        copyFolder(home.path(""), copy.path(""));
        Sandbox revived(copy);
        QCOMPARE(revived.session().moves(), 1);
        QVERIFY(revived.session().canRedo());
        QVERIFY(revived.session().time() >= 1s);
    }

    void playGoesOnWhenNothingCanBeSaved()
    {
        const Home home;
        home.write("data", "in the way");
        home.write("config", "in the way");
        Sandbox app(home);
        app.session().play(dropAt(Square, 1, 1));
        await([&] { return app.notices().kind() == Notices::Kind::SaveFailure; });
        app.notices().dismiss();

        app.session().setCoaching(true);
        app.game().newPuzzle();
        app.awaitLevel("classic", 1);
        app.game().levelList()->choose(0);
        app.awaitLevel("classic", 0);
        QCOMPARE(app.position().state(Square).fit, Fit::Placed);
        QCOMPARE(app.notices().kind(), Notices::Kind::None);
    }

    // The fixture folder was written by the first release, and must never be edited.
    void opensWhatVersion1Stored()
    {
        const Home home;
        copyFolder(fixture("home-1"), home.path(""));
        Sandbox app(home);
        QCOMPARE(app.game().openLevel().pack->pack.name.text(), "Mine");
        QCOMPARE(app.level().second, 1);
        QCOMPARE(app.position().chipsThatAre(Fit::Placed).size(), 1U);
        QVERIFY(app.session().canRedo());
        QVERIFY(app.session().isCoaching());
        QVERIFY(app.game().command("quarterTurns")->isChecked());

        app.game().levelList()->choose(0);
        app.awaitLevel("classic", 0);
        QCOMPARE(app.session().phase(), Session::Finished);
        QCOMPARE(app.session().bestTime(), "0:02");
        app.game().newPuzzle();
        app.awaitLevel("classic", 1);
        QCOMPARE(app.session().phase(), Session::Answered);
        app.game().newPuzzle();
        app.awaitLevel("classic", 2);
        QCOMPARE(app.session().moves(), 0);
        app.session().undo();
        QVERIFY(app.session().moves() > 0);
        QCOMPARE(app.notices().kind(), Notices::Kind::None);
    }
};

const TestRegistration<TestSession> sessionTest;

} // namespace baibian::chips

#include "tst_session.moc"
