#include "support/chips_examples.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

namespace baibian::chips {

class TestChipsRace : public QObject {
    Q_OBJECT

    static void finishTurnIn(Sandbox& app, std::chrono::seconds time)
    {
        app.session().clock().reset(time);
        app.solve();
    }

private slots:
    void init() { failOnWarnings(); }

    void bothSolveTheSameRollWithoutHelpAndTheFasterWins()
    {
        const Home home;
        Sandbox app(home);
        DiceRace& race = *app.game().race();
        app.run("race");
        race.startTurn();
        const QString code = app.session().puzzleCode();
        QVERIFY(!app.session().canAsk() && !app.game().command("restart")->isEnabled());
        finishTurnIn(app, std::chrono::seconds(50));
        QVERIFY(app.session().isCovered());

        race.startTurn();
        QCOMPARE(app.session().puzzleCode(), code);
        QCOMPARE(app.session().moves(), 0);
        finishTurnIn(app, std::chrono::seconds(40));
        QCOMPARE(race.winner(), 1);

        app.controller().goBack();
        await([&] { return !race.isOnBoard(); });
        QVERIFY(app.session().canAsk());
    }

    void aRaceOutlivesTheProgramAndOtherLevels()
    {
        const Home home;
        {
            Sandbox app(home);
            app.run("race");
            app.game().race()->startTurn();
            app.session().play(dropAt(0, -2, 2));
        }
        Sandbox app(home);
        DiceRace& race = *app.game().race();
        await([&] { return race.isOnBoard(); });
        app.goTo("classic", 4);
        app.run("race");
        await([&] { return race.isOnBoard(); });
        QCOMPARE(app.session().moves(), 1);
    }

    void givingUpLosesAndCanBeUndone()
    {
        const Home home;
        Sandbox app(home);
        DiceRace& race = *app.game().race();
        app.run("race");
        race.startTurn();
        app.session().play(dropAt(0, -2, 2));
        app.run("newPuzzle");
        QCOMPARE(race.turn(), 1);
        app.notices().pressButton();
        QCOMPARE(race.turn(), 0);
        QCOMPARE(app.session().moves(), 1);

        finishTurnIn(app, std::chrono::seconds(90));
        race.startTurn();
        app.run("newPuzzle");
        QCOMPARE(race.winner(), 0);
    }
};

const TestRegistration<TestChipsRace> chipsRaceTest;

} // namespace baibian::chips

#include "tst_chips_race.moc"
